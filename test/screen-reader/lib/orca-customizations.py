# Orca runs this as it starts. With no sound device it would hang on speech, so it only logs it.
import os

import orca.debug
import orca.settings
import orca.speech

orca.speech.init = lambda: None
orca.debug.debugFile = open(os.environ["ORCA_LOG"], "w", buffering=1)

# The transcript is to hold what the page makes Orca say: no echo of keys, no reading on arrival.
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
orca.settings.pageSummaryOnLoad = False
