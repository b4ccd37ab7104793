SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public.dicetable_schema (
    version integer NOT NULL
);
CREATE TABLE public.finished_games (
    code text NOT NULL,
    game_number integer NOT NULL,
    document text NOT NULL
);
CREATE TABLE public.moves (
    code text NOT NULL,
    game_number integer NOT NULL,
    "position" integer NOT NULL,
    move text NOT NULL,
    source text NOT NULL
);
CREATE TABLE public.tables (
    code text NOT NULL,
    revision bigint NOT NULL,
    version bigint NOT NULL,
    edition bigint NOT NULL,
    game_number integer NOT NULL,
    length integer NOT NULL,
    status text NOT NULL,
    bot_due integer NOT NULL,
    updated_at double precision NOT NULL,
    host_seen_at double precision NOT NULL,
    creator text,
    document text NOT NULL
);
INSERT INTO public.dicetable_schema VALUES (1);
INSERT INTO public.finished_games VALUES ('YDKP4J', 1, '{"format": 1, "game": "lumps", "players": ["Ana", "Ben"], "rules": {"target": 100, "ending": "first", "roll_again": false, "second_keep": "two_more", "bonus_parity": 6, "bonus_run": [10, 20, 30], "bonus_kind": [10, 20, 30], "clean_slates": 0, "desperation": "off"}, "bots": [null, null], "dice": "real", "moves": [], "winner": 0, "length": 1}');
INSERT INTO public.moves VALUES ('MXAFC3', 1, 1, 'roll 2 1 3 1 8 8 8 7', 'server');
INSERT INTO public.moves VALUES ('MXAFC3', 1, 2, 'keep a b c d e f g h', 'person');
INSERT INTO public.moves VALUES ('MXAFC3', 1, 3, 'desperation', 'person');
INSERT INTO public.moves VALUES ('MXAFC3', 1, 4, 'roll 2 1 4 1 7 7 10 1', 'server');
INSERT INTO public.moves VALUES ('MXAFC3', 1, 5, 'roll 4 3 6 2 2 6 1 1', 'server');
INSERT INTO public.moves VALUES ('MXAFC3', 1, 6, 'clean-slate', 'person');
INSERT INTO public.moves VALUES ('MXAFC3', 1, 7, 'roll 1 1 4 6 4 7 1 9', 'server');
INSERT INTO public.moves VALUES ('RE49RN', 1, 1, 'deal 2 J Q / 4 4 8', 'person');
INSERT INTO public.moves VALUES ('RE49RN', 1, 2, 'roll 4 4', 'person');
INSERT INTO public.moves VALUES ('YDKP4J', 1, 1, 'points 100', 'person');
INSERT INTO public.moves VALUES ('YDKP4J', 2, 1, 'points 17', 'correction');
INSERT INTO public.moves VALUES ('YDKP4J', 2, 2, 'final 4 4 5 5 5 8 8 2', 'person');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 1, 'deal 3 6 Q / 4 8 J', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 2, 'roll 2 6', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 3, 'roll 2 4', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 4, 'roll 3 1', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 5, 'roll 4 5', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 6, 'roll 6 1', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 7, 'roll 2 6', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 8, 'roll 6 3', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 9, 'roll 1 6', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 10, 'roll 3 6', 'server');
INSERT INTO public.moves VALUES ('EPY4D4', 1, 11, 'roll 6 5', 'server');
INSERT INTO public.tables VALUES ('YDKP4J', 11, 9, 2, 2, 2, 'playing', 0, 1798170810.1540537, 1798170809.571814, NULL, '{"game": "lumps", "rules": {"target": 100, "ending": "first", "roll_again": false, "second_keep": "two_more", "bonus_parity": 6, "bonus_run": [10, 20, 30], "bonus_kind": [10, 20, 30], "clean_slates": 0, "desperation": "off"}, "seats": [{"id": 5, "name": "Ben", "device": 4, "bot": null, "covered": false, "wins": 0}, {"id": 3, "name": "Ana", "device": 2, "bot": null, "covered": true, "wins": 1}], "next_game": [{"id": 7, "name": "Cy", "device": 6, "bot": null, "covered": false, "wins": 0}], "settings": {"locked": false, "paused": false, "pace": "normal", "hints": true, "chances": false}, "started": true, "dice": "real", "host": 1, "devices": {"a625969643c876ac1c8e06703e53d25516781cfcd96222c925c89a640a55099a": 1, "ebc4657eec9a15c0d78206aa9599d9ca8104202e756166d6d680b192b04866cd": 2, "2523c56208407c791f23a5d000de57a17d32bf4dc1b789c1220398cad76f4f8e": 4, "6594657971c32bf63e77553ec0012e14e740e5c8a63824ece13724f2e6bf1fa1": 6}, "keys": {"91cfab01e56f3b84353604d28c8d14c84f545b0acde4d6093db9433af710aa13": 5}, "last_id": 7, "ended": false, "assisted": false, "notice": {"kind": "corrected", "was": {"position": 1, "seat": 0, "move": "points 7", "scored": {"seat": 0, "dice": null, "points": 7, "parts": [], "round": 1, "total": 7, "again": false}}, "now": {"position": 1, "seat": 0, "move": "points 17", "source": "correction", "scored": {"seat": 0, "dice": null, "points": 17, "parts": [], "round": 1, "total": 17, "again": false}}, "dropped": 0, "edition": 2}}');
INSERT INTO public.tables VALUES ('EPY4D4', 15, 13, 0, 1, 11, 'finished', 0, 1798170810.2034416, 1798170809.7529557, NULL, '{"game": "cards", "rules": {"hand_size": 3, "passed_doubles": "total"}, "seats": [{"id": 2, "name": "Ana", "device": 1, "bot": null, "covered": false, "wins": 0}, {"id": 3, "name": "Pinecone", "device": null, "bot": "beginner", "covered": false, "wins": 0}], "next_game": [], "settings": {"locked": false, "paused": false, "pace": "instant", "hints": true, "chances": false}, "started": true, "dice": "virtual", "host": 1, "devices": {"34e4af707c9c7a2b87370201c4fa8d8711c19000dff5a92f37488972dce74f45": 1}, "keys": {"96fc7b515d3e2dd08e41329670a9d5b40b23419e8101706317b01cb9fc698663": 2}, "last_id": 3, "ended": false, "assisted": false, "notice": null}');
INSERT INTO public.tables VALUES ('HRNETR', 4, 2, 0, 1, 0, 'waiting', 0, 1798170809.9856303, 1798170808.9322712, NULL, '{"game": "cards", "rules": {"hand_size": 4, "passed_doubles": "total"}, "seats": [{"id": 3, "name": "Zo\u00eb \ud83c\udfb2", "device": 2, "bot": null, "covered": false, "wins": 0}, {"id": 4, "name": "Pinecone", "device": null, "bot": "expert", "covered": false, "wins": 0}], "next_game": [], "settings": {"locked": true, "paused": false, "pace": "slow", "hints": false, "chances": true}, "started": false, "dice": "virtual", "host": 1, "devices": {"4d7782dc22a76ffcea97ea3204a391d84fa800fc57065756070c911285b9efd8": 1, "37f01bf0f288b72aff6f4884bd65411b3f866a5c1312e51218778df639b19dbb": 2}, "keys": {"c38279eab72fb57c311a39aa8d964cdff0a7f475b2bcb50e8c2cbe47d44c2f91": 3}, "last_id": 4, "ended": false, "assisted": false, "notice": null}');
INSERT INTO public.tables VALUES ('MXAFC3', 10, 9, 0, 1, 7, 'playing', 0, 1798170810.0374315, 1798170809.09017, NULL, '{"game": "lumps", "rules": {"target": 60, "ending": "elimination", "roll_again": true, "second_keep": "six_total", "bonus_parity": 6, "bonus_run": [5, 15, 25], "bonus_kind": [10, 20, 30], "clean_slates": 1, "desperation": "once"}, "seats": [{"id": 2, "name": "Ana", "device": 1, "bot": null, "covered": false, "wins": 0}, {"id": 3, "name": "\u05e9\u05e8\u05d4", "device": 1, "bot": null, "covered": false, "wins": 0}, {"id": 4, "name": "<b>", "device": 1, "bot": null, "covered": false, "wins": 0}], "next_game": [], "settings": {"locked": false, "paused": false, "pace": "normal", "hints": true, "chances": false}, "started": true, "dice": "virtual", "host": 1, "devices": {"84c5a4c5cbe3e3f7d1ac18edf323c2838e36258ab11ad6c671d6446564bb0c58": 1}, "keys": {"53a69ec84ab131c841fdaabc0e04037dc7ebf670357d0f8eb7e93bc2ee7467ac": 2}, "last_id": 4, "ended": false, "assisted": false, "notice": null}');
INSERT INTO public.tables VALUES ('RE49RN', 6, 5, 0, 1, 2, 'playing', 0, 1798170810.0989938, 1798170809.404688, NULL, '{"game": "cards", "rules": {"hand_size": 3, "passed_doubles": "both"}, "seats": [{"id": 2, "name": "Ana", "device": 1, "bot": null, "covered": false, "wins": 0}, {"id": 3, "name": "Ben", "device": 1, "bot": null, "covered": false, "wins": 0}], "next_game": [], "settings": {"locked": false, "paused": false, "pace": "normal", "hints": true, "chances": false}, "started": true, "dice": "real", "host": 1, "devices": {"5be5b42468cb3c44c64bc416daceb42199d639465654609aeb5ef990560242b6": 1}, "keys": {"e0c560dfdd0fa3261f27ac6bcf1e7311bc7f61eb99d5d1a9813a2b7eab4a8441": 2}, "last_id": 3, "ended": false, "assisted": false, "notice": null}');
ALTER TABLE ONLY public.finished_games
    ADD CONSTRAINT finished_games_pkey PRIMARY KEY (code, game_number);
ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (code, game_number, "position");
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (code);
CREATE INDEX tables_by_creator ON public.tables USING btree (creator) WHERE (creator IS NOT NULL);
CREATE INDEX tables_with_bot_due ON public.tables USING btree (code) WHERE (bot_due = 1);
