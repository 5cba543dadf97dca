//! Authoring: difficulty, ambiguity, repair and generation.
