//! The bot while Discord or its database is in trouble.

mod bans;
mod crowds;
mod database;
mod deletions;
mod delivery;
mod discord;
mod gateway;
mod later;
mod outages;
