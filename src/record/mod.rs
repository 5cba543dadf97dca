//! The JSON records that the command line and JavaScript share.
