"""The Climb: eighteen floors, six rivals, three lamps."""
