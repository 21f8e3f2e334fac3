"""The editor's desk: the edition, served so that its doubts can be settled on the page."""
