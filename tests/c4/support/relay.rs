//! A TCP relay in front of the tests' PostgreSQL, which fails as a network does.

use std::sync::Arc;

use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use super::Server;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Network {
    Up,
    /// Up, and each request takes 5 ms to arrive.
    Distant,
    /// Every connection drops, and so does each new one.
    Down,
    /// Nothing passes, and nothing drops.
    Hung,
    /// Up until a request holds this text. That arrives, and then the network is down.
    DownAfter(&'static str),
    /// Likewise, but that request does not arrive.
    DownBefore(&'static str),
}

pub struct Relay {
    /// The database's URL, by way of the relay.
    pub url: String,
    network: Arc<watch::Sender<Network>>,
}

impl Relay {
    pub fn new(server: &Server, database: &str) -> Self {
        let mut url: Url = database.parse().unwrap();
        let target = format!("{}:{}", url.host_str().unwrap(), url.port().unwrap_or(5432));
        let listener = server.runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        url.set_query(Some("sslmode=disable"));
        let network = Arc::new(watch::Sender::new(Network::Up));
        let shared = Arc::clone(&network);
        server.runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(pass(client, target.clone(), Arc::clone(&shared)));
            }
        });
        Self { url: url.into(), network }
    }

    pub fn set(&self, network: Network) {
        self.network.send_replace(network);
    }
}

async fn pass(
    mut client: TcpStream,
    target: String,
    network: Arc<watch::Sender<Network>>,
) -> Option<()> {
    let (mut server, mut state) = (TcpStream::connect(target).await.ok()?, network.subscribe());
    client.set_nodelay(true).and(server.set_nodelay(true)).ok()?;
    let (mut asked, mut answered) = (vec![0; 8192], vec![0; 8192]);
    loop {
        let now = *state.wait_for(|now| *now != Network::Hung).await.ok()?;
        (now != Network::Down).then_some(())?;
        tokio::select! {
            biased;
            _ = state.changed() => {}
            read = client.read(&mut asked) => {
                forward(&asked[..read.ok().filter(|&n| n > 0)?], &mut server, &network).await?;
            }
            read = server.read(&mut answered) => {
                client.write_all(&answered[..read.ok().filter(|&n| n > 0)?]).await.ok()?;
            }
        }
    }
}

async fn forward(
    request: &[u8],
    server: &mut TcpStream,
    network: &watch::Sender<Network>,
) -> Option<()> {
    let (now, holds) = (*network.borrow(), |text| String::from_utf8_lossy(request).contains(text));
    if now == Network::Distant {
        tokio::time::sleep(std::time::Duration::from_millis(5)).await;
    }
    match now {
        Network::DownBefore(text) if holds(text) => {}
        Network::DownAfter(text) if holds(text) => {
            server.write_all(request).await.ok()?;
            server.read_u8().await.ok()?;
        }
        _ => return server.write_all(request).await.ok(),
    }
    network.send_replace(Network::Down);
    None
}
