//! The floor: a serenity bot that answers each click with a fixed board, and does nothing else.

use c4::sandbox::TOKEN;
use serenity::all::{
    ClientBuilder, Context, CreateActionRow, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
    Ready,
};
use serenity::async_trait;

/// The text of one of c4's boards.
pub const BOARD: &str = "🔴 <@100000000000000001> vs 🟡 <@100000000000000002>
1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣
⚪⚪⚪⚪⚪⚪⚪
⚪⚪⚪⚪⚪⚪⚪
⚪⚪⚪⚪⚪⚪⚪
⚪⚪⚪🟡⚪⚪⚪
⚪⚪🔴🔴⚪⚪⚪
⚪🟡🔴🟡🔴⚪⚪
➖➖➖➖🔼➖➖
-# Last move: 🔴 in column 5
🟡 <@100000000000000002>, your turn.
-# ⏱️ Time runs out <t:1798300000:R>";

/// Gives the buttons of one of c4's boards. Each click brings them back, for serenity to parse.
pub fn buttons() -> Vec<CreateActionRow> {
    let button = |does: &str, label: &str| {
        CreateButton::new(format!("1:123456789abcdef:{does}")).label(label)
    };
    let column = |n: u8| button(&format!("play:{n}:7"), &n.to_string());
    let controls = [
        ("offer:undo:7", "Undo"),
        ("offer:draw:7", "Offer draw"),
        ("resign", "Resign"),
        ("pings", "Ping me"),
    ];
    let controls = controls.map(|(does, label)| button(does, label)).into();
    [(1..=4).map(column).collect(), (5..=7).map(column).collect(), controls]
        .map(CreateActionRow::Buttons)
        .into()
}

/// The floor's handler.
struct Floor;

#[async_trait]
impl EventHandler for Floor {
    /// Says that the bot is up.
    async fn ready(&self, _: Context, _: Ready) {
        println!("the floor is up");
    }

    /// Answers a click.
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        let board = CreateInteractionResponseMessage::new().content(BOARD).components(buttons());
        let click = interaction.into_message_component().unwrap();
        click
            .create_response(&context.http, CreateInteractionResponse::UpdateMessage(board))
            .await
            .unwrap();
    }
}

/// Runs the floor against the local Discord at `url`.
#[tokio::main]
pub async fn run(url: &str) {
    let direct = reqwest::Client::builder().no_proxy().build().unwrap();
    let http = HttpBuilder::new(TOKEN).client(direct).proxy(url).ratelimiter_disabled(true).build();
    let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS).event_handler(Floor);
    let mut client = client.await.unwrap();
    *client.ws_url.lock().await = url.replacen("http", "ws", 1);
    client.start().await.unwrap();
}
