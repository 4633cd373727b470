extends: ninja
behavior: sentry
model: sentry # content/models/sentry.csv, or sentry.model
threshold: 70
follows: {hide: [hide, watch]} # it never attacks straight out of hiding
