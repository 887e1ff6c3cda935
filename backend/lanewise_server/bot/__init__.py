"""The pull-request bot, for GitHub and GitLab: webhooks in, comments and statuses out, all through an outbox."""
