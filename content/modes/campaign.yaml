title: Campaign
level: street
levels:
  - {name: street, title: Lantern Street}
  - {name: tower, title: The Bell Tower, finds: spread}
  - {name: caves, title: Under the Mountain, finds: fire_bomb}
  - {name: cellars, title: The Lightless Cellars, interlude: true}
  - {name: gorge, title: The Ferries of the Gorge}
  - {name: ramparts, title: The Ramparts, finds: bow}
  - {name: keep, title: The Master's Keep}
weapons: [throw]
retry_delay: 0.6 # s
grace: 1 # s unhurt after coming back
title_time: 3 # s
checkpoint_height: 5 # tiles
ending: campaign.ending
edition: 2
