//! A server's arrival, and its admins' panel.

mod channel_test;
mod panel;
mod people;
mod settings;
mod welcome;
