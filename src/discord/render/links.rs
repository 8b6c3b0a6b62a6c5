//! The host's pages, which Discord's terms want linked from within the bot.

use url::Url;

use super::context::RenderContext;
use super::markup::{dotted, small};
use crate::words::say;

#[derive(Default)]
pub struct HostLinks {
    pub privacy: Option<Url>,
    pub terms: Option<Url>,
    pub report: Option<Url>,
}

impl HostLinks {
    /// One small line, unless the host has none.
    pub fn line(&self, render: RenderContext) -> Option<String> {
        let all = [
            ("link-privacy", &self.privacy),
            ("link-terms", &self.terms),
            ("link-report", &self.report),
        ];
        let line = dotted(
            all.map(|(key, url)| Some(format!("[{}](<{}>)", say!(render, key), url.as_ref()?))),
        );
        (!line.is_empty()).then(|| small(&line))
    }
}
