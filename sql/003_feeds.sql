-- See `Feed` in core/records.py. From here on, the person can also change a feed's priority.
ALTER TABLE feed
    ADD is_zoneless boolean NOT NULL DEFAULT false,
    ADD comes_in_pieces boolean NOT NULL DEFAULT false;
