//! The floor: a serenity bot that answers each click with a fixed board, and does nothing else.
//! The syncing floor first waits for a record of the click to be on disk.
//! Both are built as c4 is, but use the system's allocator.

use std::io::Write;
use std::sync::LazyLock;

use c4::sandbox::TOKEN;
use serenity::all::{
    ClientBuilder, Context, CreateActionRow, CreateButton, CreateInteractionResponse,
    CreateInteractionResponseMessage, EventHandler, GatewayIntents, HttpBuilder, Interaction,
    Ready,
};
use serenity::async_trait;
use tokio::sync::{mpsc, oneshot};

/// The text of a board, as long as one of c4's.
pub static BOARD: LazyLock<String> = LazyLock::new(|| {
    let rows = format!("{}\n", "<:red_:1500000000000000000>".repeat(7)).repeat(7);
    let [red, yellow] = ["🔴 <@100000000000000001>", "🟡 <@100000000000000002>"];
    format!("{red} vs {yellow}\n{rows}{yellow}, your turn ends <t:1798300000:R>")
});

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

/// The size of a stored game.
const RECORD: usize = 400;

/// The floor's handler. The syncing floor has a queue of clicks that wait for the disk.
struct Floor(Option<mpsc::UnboundedSender<oneshot::Sender<()>>>);

#[async_trait]
impl EventHandler for Floor {
    /// Says that the bot is up.
    async fn ready(&self, _: Context, _: Ready) {
        println!("the floor is up");
    }

    /// Answers a click.
    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        if let Some(queue) = &self.0 {
            let (answer, synced) = oneshot::channel();
            queue.send(answer).unwrap();
            synced.await.unwrap();
        }
        let board = CreateInteractionResponseMessage::new().content(&*BOARD).components(buttons());
        let click = interaction.into_message_component().unwrap();
        click
            .create_response(&context.http, CreateInteractionResponse::UpdateMessage(board))
            .await
            .unwrap();
    }
}

/// Starts a thread that makes one append and one sync for all the clicks that are waiting.
fn start_syncing() -> mpsc::UnboundedSender<oneshot::Sender<()>> {
    let (queue, mut clicks) = mpsc::unbounded_channel::<oneshot::Sender<()>>();
    std::thread::spawn(move || {
        let (mut file, mut group) = (std::fs::File::create("clicks").unwrap(), Vec::new());
        while clicks.blocking_recv_many(&mut group, usize::MAX) > 0 {
            file.write_all(&vec![b'4'; RECORD * group.len()])
                .and_then(|()| file.sync_data())
                .unwrap();
            group.drain(..).for_each(|click| click.send(()).unwrap());
        }
    });
    queue
}

/// Runs a floor against the local Discord at `url`.
#[tokio::main]
pub async fn run(url: &str, syncs: bool) {
    let direct = reqwest::Client::builder().no_proxy().build().unwrap();
    let http = HttpBuilder::new(TOKEN).client(direct).proxy(url).ratelimiter_disabled(true).build();
    let client = ClientBuilder::new_with_http(http, GatewayIntents::GUILDS)
        .event_handler(Floor(syncs.then(start_syncing)));
    let mut client = client.await.unwrap();
    *client.ws_url.lock().await = url.replacen("http", "ws", 1);
    client.start().await.unwrap();
}
