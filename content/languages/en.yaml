# English is content/text.yaml, which also fills in whatever another language leaves out.
name: English
