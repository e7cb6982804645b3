//! Compiles and runs the code in the README.
