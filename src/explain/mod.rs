//! Solving as a person does: rules, steps, sentences and the rating.
