params: {tension: {value: 0, rise: 0.04, fall: 0.04}}
layers: {tone: {pitch: 440 + tension, decay: 0.1}}
