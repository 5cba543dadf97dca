#![no_main]

nonorow_fuzz::reader!(None);
