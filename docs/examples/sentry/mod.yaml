name: sentry
