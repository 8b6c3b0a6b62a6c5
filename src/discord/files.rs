//! Answering with a file, or with the reason why there is none.

use crate::discord::interaction::context::{Failure, RequestContext};
use crate::discord::view::{Attachment, Unattached, View};
use crate::picture::PictureError;

impl RequestContext<'_> {
    /// Gives a picture, drawn by a worker, or why it cannot be attached here.
    pub async fn draw(
        &self,
        job: impl FnOnce() -> Result<Vec<u8>, PictureError> + Send + 'static,
    ) -> Attachment {
        self.attachable(|| job().inspect_err(|error| tracing::error!("{error}")).ok()).await
    }

    /// Gives a file, made by a worker, or why it cannot be attached here.
    pub async fn attachable(
        &self,
        job: impl FnOnce() -> Option<Vec<u8>> + Send + 'static,
    ) -> Attachment {
        let limit = self.access.upload_limit.ok_or(Unattached::NoPermission)?;
        let bytes = self.bot.workers.compute(job).await.flatten();
        bytes.filter(|bytes| bytes.len() <= limit).ok_or(Unattached::Failed)
    }

    /// Answers with a picture, or without it if Discord turns the file down.
    pub async fn send_with_file(
        &self,
        picture: Attachment,
        view: impl Fn(Attachment) -> View,
    ) -> Result<(), Failure> {
        let has_file = picture.is_ok();
        match self.reply.say(&view(picture)).await {
            Err(error) if has_file && error.is_refusal() => {
                tracing::warn!("a picture was refused: {error}");
                Ok(self.reply.update(&view(Err(Unattached::of(&error)))).await?)
            }
            sent => Ok(sent.map(drop)?),
        }
    }
}
