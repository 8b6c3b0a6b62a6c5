//! The bot while Discord or its database is in trouble.

mod database;
mod delivery;
mod discord;
mod gateway;
