//! The seams: the real binary, with its exit codes, signals, terminal, pages and environment.

mod against;
mod aimed;
mod authoring;
mod bad_input;
mod browser;
mod busy;
mod cache;
mod catalogue;
#[cfg(target_os = "linux")]
mod cheating;
mod class;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod compare;
#[cfg(target_os = "linux")]
mod confinement;
#[cfg(target_os = "linux")]
mod containers;
mod diagnoses;
mod diagnoses_general;
mod drawings;
mod forms;
mod go;
mod grade;
mod grade_reports;
mod history;
mod identity;
mod interactive;
mod judging;
mod large_inputs;
#[cfg(target_os = "linux")]
mod leftovers;
mod libraries;
mod links;
mod newer;
mod node_shapes;
mod own_examples;
mod pasted;
mod personal;
mod placing;
mod plan;
mod practice;
mod random;
mod ready;
mod running;
mod rust_tangles;
#[path = "../common/samples.rs"]
mod samples;
mod shape_files;
mod shape_packs;
mod shapes;
mod source_files;
mod stack;
mod stubs;
mod students;
mod support;
mod terminal;
mod tmux;
mod toolchains;
mod trace;
mod trace_display;
mod track;
mod tutorial;
mod types;
mod unconfined;
mod walk;
mod walk_page;
mod watching;
mod why;
mod workflow;
