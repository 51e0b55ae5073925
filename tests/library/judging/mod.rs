//! Verdicts, files, forms and random inputs.
