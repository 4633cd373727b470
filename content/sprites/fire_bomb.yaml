# A round black pot with a spitting fuse. The signal `blast` marks where it bursts.
figure: bomb
glow: owner
