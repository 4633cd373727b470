require("lib.journey").arrive()
