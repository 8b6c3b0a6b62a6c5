--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: note_break_ending(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_break_ending() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE threads SET idle_since = OLD.break_until WHERE id = NEW.channel;
    RETURN NULL;
END
$$;


--
-- Name: note_ending(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_ending() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    UPDATE threads SET idle_since = NEW.ended_at WHERE id = NEW.channel;
    RETURN NULL;
END
$$;


--
-- Name: note_guild(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_guild() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO guilds (id) VALUES (NEW.guild) ON CONFLICT DO NOTHING;
    UPDATE guilds SET removed_at = NULL WHERE id = NEW.guild AND removed_at IS NOT NULL;
    RETURN NULL;
END
$$;


--
-- Name: note_interaction(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_interaction() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO interactions VALUES (NEW.interaction);
    RETURN NULL;
END
$$;


--
-- Name: note_uncounted(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_uncounted() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF TG_OP = 'DELETE' THEN
        INSERT INTO uncounted (guild, moves, dealt, status, games)
        VALUES (OLD.guild, OLD.moves, substring(OLD.state FROM '"dealt":([0-9])')::bigint,
                OLD.status, -1);
    ELSE
        INSERT INTO uncounted (guild, moves, dealt, status, games)
        VALUES (NEW.guild, NEW.moves, substring(NEW.state FROM '"dealt":([0-9])')::bigint,
                NEW.status, CASE WHEN NEW.red IS NULL OR NEW.yellow IS NULL THEN -1 ELSE 1 END);
    END IF;
    RETURN NULL;
END
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: blocks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.blocks (
    player bigint NOT NULL,
    other bigint NOT NULL
);


--
-- Name: champions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.champions (
    guild bigint NOT NULL,
    player bigint NOT NULL,
    role bigint NOT NULL
);


--
-- Name: channels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.channels (
    id bigint NOT NULL,
    version bigint NOT NULL
);


--
-- Name: daily_players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_players (
    day bigint NOT NULL,
    guild bigint NOT NULL,
    player bigint NOT NULL
);


--
-- Name: erasures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.erasures (
    id bigint NOT NULL,
    guild bigint,
    channel bigint NOT NULL,
    at bigint NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id bigint NOT NULL,
    guild bigint,
    channel bigint NOT NULL,
    message bigint,
    red bigint,
    yellow bigint,
    board text NOT NULL,
    moves text NOT NULL,
    state text NOT NULL,
    version bigint NOT NULL,
    status text NOT NULL,
    ended_at bigint,
    interaction bigint,
    rated bigint,
    beaten bigint,
    tournament bigint,
    round bigint,
    pool bigint,
    pool_rating bigint,
    pool_since bigint,
    linked bigint,
    unseen bigint,
    break_until bigint
);


--
-- Name: guilds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.guilds (
    id bigint NOT NULL,
    removed_at bigint
);


--
-- Name: houses; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.houses (
    guild bigint NOT NULL,
    version bigint NOT NULL,
    state text NOT NULL
);


--
-- Name: interactions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.interactions (
    id bigint NOT NULL
);


--
-- Name: move_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.move_counts (
    guild bigint NOT NULL,
    pieces bigint NOT NULL,
    choice bigint NOT NULL,
    games bigint NOT NULL,
    points bigint NOT NULL
);


--
-- Name: owed_boards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.owed_boards (
    game bigint NOT NULL,
    since bigint NOT NULL
);


--
-- Name: prefs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prefs (
    player bigint NOT NULL,
    state text NOT NULL
);


--
-- Name: profiles; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.profiles (
    player bigint NOT NULL,
    guild bigint NOT NULL,
    name text NOT NULL,
    language text NOT NULL,
    hidden bigint NOT NULL
);


--
-- Name: puzzle_ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.puzzle_ratings (
    puzzle bigint NOT NULL,
    games bigint NOT NULL,
    points bigint NOT NULL,
    state text NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    player bigint NOT NULL,
    guild bigint NOT NULL,
    season bigint NOT NULL,
    games bigint NOT NULL,
    rating bigint NOT NULL,
    firm_until bigint NOT NULL,
    state text NOT NULL
);


--
-- Name: reviews; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reviews (
    moves text NOT NULL,
    findings text NOT NULL
);


--
-- Name: solvers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.solvers (
    player bigint NOT NULL,
    version bigint NOT NULL,
    state text NOT NULL
);


--
-- Name: threads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.threads (
    id bigint NOT NULL,
    guild bigint NOT NULL,
    parent bigint NOT NULL,
    idle_since bigint
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    id bigint NOT NULL,
    guild bigint NOT NULL,
    channel bigint NOT NULL,
    created_at bigint NOT NULL,
    version bigint NOT NULL,
    host bigint,
    stage text NOT NULL,
    round bigint NOT NULL,
    due_at bigint,
    state text NOT NULL,
    thread bigint,
    series bigint,
    results text DEFAULT ''::text NOT NULL
);


--
-- Name: tries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tries (
    player bigint NOT NULL,
    day bigint NOT NULL,
    puzzle bigint NOT NULL,
    dealt_at bigint NOT NULL,
    misses bigint NOT NULL,
    last_miss text NOT NULL,
    result text NOT NULL
);


--
-- Name: uncounted; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uncounted (
    id bigint NOT NULL,
    guild bigint NOT NULL,
    moves text NOT NULL,
    dealt bigint,
    status text NOT NULL,
    games bigint NOT NULL
);


--
-- Name: uncounted_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.uncounted ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.uncounted_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: uptime; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uptime (
    process bigint NOT NULL,
    shard bigint NOT NULL,
    shards bigint NOT NULL,
    first_at bigint NOT NULL,
    last_at bigint NOT NULL
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public._sqlx_migrations VALUES (1, 'games', '2027-01-02 13:42:41.122099+00', true, '\xe571e253d6d8a56a08109ad9aa3bd5e5d0bf10d5ba75b352054ddfe787235909d963a39f79955129c72d2ee8a360c695', 2907521);
INSERT INTO public._sqlx_migrations VALUES (2, 'learning', '2027-01-02 13:42:41.122099+00', true, '\xe0bc7702aa2c142a6406c7c236c68ee83f052aab0e238b32cf298ca8e9cc54075e674848b51a801bd10087770599b629', 1482604);
INSERT INTO public._sqlx_migrations VALUES (3, 'league', '2027-01-02 13:42:41.122099+00', true, '\xec67317c5064b40b59ee54019414b9bdb32c9ad1364c83628d8e6c4be76a8dddb21d763b45da8475ab674a054c6ed583', 3655228);
INSERT INTO public._sqlx_migrations VALUES (4, 'settings', '2027-01-02 13:42:41.122099+00', true, '\xda43fbbdef75e9fc0cff1e3ade400a44c50bd0a3c854655d447611f231597c11e288038ff8b91356c23f08b2c889d77e', 1049006);
INSERT INTO public._sqlx_migrations VALUES (5, 'profiles', '2027-01-02 13:42:41.122099+00', true, '\x11c075162c3050de7b6c5c5f175a6234d82cedf9b1f8482e03afc0f2740a174c045cb69dc4f606ad8e82e4a6d38a5b24', 1478828);
INSERT INTO public._sqlx_migrations VALUES (6, 'owed_boards', '2027-01-02 13:42:41.122099+00', true, '\x2b49d7f81edd4fbfe44e9b3eacca2cc570c430ecac90dbc3bc60b91bf8b9c1f7743a4a44b63796ef098cb9c822414bfc', 732193);
INSERT INTO public._sqlx_migrations VALUES (7, 'game_nights', '2027-01-02 13:42:41.122099+00', true, '\x7983f21d9e1ea272d49afbcfc08e7493690ba874888e17888145a3ed5a9313eb5573bfa9b1eac1d7dde0a37e6e304975', 1758846);
INSERT INTO public._sqlx_migrations VALUES (8, 'finding_opponents', '2027-01-02 13:42:41.122099+00', true, '\x3c78b9c4e3b730ca221c0ae3e571b1271b1d07d3d955785c76f65bd271165341a5c6f2fa87c3049909b8be9a27ec7247', 1866097);
INSERT INTO public._sqlx_migrations VALUES (9, 'coaching', '2027-01-02 13:42:41.122099+00', true, '\x4c702868279b120a3df1586e05984ed692ecffc308a763a97b4d2957a567a476f1472f815002c0e536d84a1ba17a4a61', 2579491);
INSERT INTO public._sqlx_migrations VALUES (10, 'matches', '2027-01-02 13:42:41.122099+00', true, '\x717c1d43513260b052c84684cb442ce0a8e0de387424a34b71f8cda18f612edbdadbcd38e03ce28e03c41ce1aee5abc2', 746514);


--
-- Data for Name: blocks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.blocks VALUES (1200000000000000298, 1200000000000000296);


--
-- Data for Name: champions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.champions VALUES (805, 1200000000000000038, 602);


--
-- Data for Name: channels; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.channels VALUES (1200000000000000002, 2);
INSERT INTO public.channels VALUES (1200000000000000005, 2);
INSERT INTO public.channels VALUES (1200000000000000008, 2);
INSERT INTO public.channels VALUES (1200000000000000011, 2);
INSERT INTO public.channels VALUES (1200000000000000014, 2);
INSERT INTO public.channels VALUES (1200000000000000278, 3);
INSERT INTO public.channels VALUES (1200000000000000281, 1);
INSERT INTO public.channels VALUES (1200000000000000017, 4);
INSERT INTO public.channels VALUES (1200000000000000040, 1);
INSERT INTO public.channels VALUES (1200000000000000043, 2);
INSERT INTO public.channels VALUES (1200000000000000046, 2);
INSERT INTO public.channels VALUES (1200000000000000049, 2);
INSERT INTO public.channels VALUES (1200000000000000052, 3);
INSERT INTO public.channels VALUES (1200000000000000055, 1);
INSERT INTO public.channels VALUES (1200000000000000081, 2);
INSERT INTO public.channels VALUES (1200000000000000084, 2);
INSERT INTO public.channels VALUES (1200000000000000087, 2);
INSERT INTO public.channels VALUES (1200000000000000090, 2);
INSERT INTO public.channels VALUES (1200000000000000093, 1);
INSERT INTO public.channels VALUES (1200000000000000096, 1);
INSERT INTO public.channels VALUES (1200000000000000099, 2);
INSERT INTO public.channels VALUES (1200000000000000102, 2);
INSERT INTO public.channels VALUES (1200000000000000105, 2);
INSERT INTO public.channels VALUES (1200000000000000284, 2);
INSERT INTO public.channels VALUES (1200000000000000108, 3);
INSERT INTO public.channels VALUES (1200000000000000111, 2);
INSERT INTO public.channels VALUES (1200000000000000114, 2);
INSERT INTO public.channels VALUES (1200000000000000117, 2);
INSERT INTO public.channels VALUES (1200000000000000287, 1);
INSERT INTO public.channels VALUES (1200000000000000289, 1);
INSERT INTO public.channels VALUES (1200000000000000120, 4);
INSERT INTO public.channels VALUES (1200000000000000291, 1);
INSERT INTO public.channels VALUES (1200000000000000293, 1);
INSERT INTO public.channels VALUES (1200000000000000295, 1);
INSERT INTO public.channels VALUES (1200000000000000297, 1);
INSERT INTO public.channels VALUES (1200000000000000304, 2);
INSERT INTO public.channels VALUES (1200000000000000307, 2);
INSERT INTO public.channels VALUES (1200000000000000314, 1);
INSERT INTO public.channels VALUES (1200000000000000316, 1);
INSERT INTO public.channels VALUES (1200000000000000318, 1);
INSERT INTO public.channels VALUES (1200000000000000320, 1);
INSERT INTO public.channels VALUES (1200000000000000123, 22);
INSERT INTO public.channels VALUES (1200000000000000126, 3);
INSERT INTO public.channels VALUES (1200000000000000128, 2);
INSERT INTO public.channels VALUES (1200000000000000131, 2);
INSERT INTO public.channels VALUES (1200000000000000142, 1);
INSERT INTO public.channels VALUES (1200000000000000145, 1);
INSERT INTO public.channels VALUES (1200000000000000148, 1);
INSERT INTO public.channels VALUES (1200000000000000151, 1);
INSERT INTO public.channels VALUES (1200000000000000154, 1);
INSERT INTO public.channels VALUES (1200000000000000157, 1);
INSERT INTO public.channels VALUES (1200000000000000160, 1);
INSERT INTO public.channels VALUES (1200000000000000162, 2);
INSERT INTO public.channels VALUES (1200000000000000166, 2);
INSERT INTO public.channels VALUES (1200000000000000169, 2);
INSERT INTO public.channels VALUES (1200000000000000172, 2);
INSERT INTO public.channels VALUES (1200000000000000175, 2);
INSERT INTO public.channels VALUES (1200000000000000178, 2);
INSERT INTO public.channels VALUES (1200000000000000181, 2);
INSERT INTO public.channels VALUES (1200000000000000184, 2);
INSERT INTO public.channels VALUES (1200000000000000187, 2);
INSERT INTO public.channels VALUES (1200000000000000190, 2);
INSERT INTO public.channels VALUES (1200000000000000193, 2);
INSERT INTO public.channels VALUES (1200000000000000196, 2);
INSERT INTO public.channels VALUES (1200000000000000199, 2);
INSERT INTO public.channels VALUES (1200000000000000202, 2);
INSERT INTO public.channels VALUES (1200000000000000205, 2);
INSERT INTO public.channels VALUES (1200000000000000208, 2);
INSERT INTO public.channels VALUES (1200000000000000211, 2);
INSERT INTO public.channels VALUES (1200000000000000214, 2);
INSERT INTO public.channels VALUES (1200000000000000217, 2);
INSERT INTO public.channels VALUES (1200000000000000220, 2);
INSERT INTO public.channels VALUES (1200000000000000223, 2);
INSERT INTO public.channels VALUES (1200000000000000226, 2);
INSERT INTO public.channels VALUES (1200000000000000229, 2);
INSERT INTO public.channels VALUES (1200000000000000232, 2);
INSERT INTO public.channels VALUES (1200000000000000235, 2);
INSERT INTO public.channels VALUES (1200000000000000238, 2);
INSERT INTO public.channels VALUES (1200000000000000322, 10);
INSERT INTO public.channels VALUES (1200000000000000241, 4);
INSERT INTO public.channels VALUES (1200000000000000245, 1);
INSERT INTO public.channels VALUES (1200000000000000247, 1);
INSERT INTO public.channels VALUES (1200000000000000249, 1);
INSERT INTO public.channels VALUES (1200000000000000251, 1);
INSERT INTO public.channels VALUES (1200000000000000253, 1);
INSERT INTO public.channels VALUES (1200000000000000255, 1);
INSERT INTO public.channels VALUES (1200000000000000257, 1);
INSERT INTO public.channels VALUES (1200000000000000259, 1);
INSERT INTO public.channels VALUES (1200000000000000261, 1);
INSERT INTO public.channels VALUES (1200000000000000263, 2);
INSERT INTO public.channels VALUES (1200000000000000266, 2);
INSERT INTO public.channels VALUES (1589278469781454848, 2);
INSERT INTO public.channels VALUES (1200000000000000272, 2);
INSERT INTO public.channels VALUES (1200000000000000275, 2);
INSERT INTO public.channels VALUES (1200000000000000325, 2);
INSERT INTO public.channels VALUES (1200000000000000328, 2);
INSERT INTO public.channels VALUES (1200000000000000331, 2);
INSERT INTO public.channels VALUES (1200000000000000334, 2);


--
-- Data for Name: daily_players; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.daily_players VALUES (20820, 800, 1200000000000000058);
INSERT INTO public.daily_players VALUES (20821, 800, 1200000000000000058);
INSERT INTO public.daily_players VALUES (20821, 800, 1200000000000000141);
INSERT INTO public.daily_players VALUES (20821, 800, 1200000000000000140);


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.erasures VALUES (-5072604054420960341, 800, 1588915460361945088, 1798983851521);
INSERT INTO public.erasures VALUES (7357153238198904183, 800, 1200000000000000111, 1798983882967);
INSERT INTO public.erasures VALUES (-4791512817998372347, 800, 1200000000000000114, 1798983882967);


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES (219399269666420609, 800, 1200000000000000017, 1588915460122869760, 1200000000000000004, 1200000000000000003, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897366328,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983766326,"settled":1798897366326,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798897366328, 1588915460177395712, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (724705952439318608, 800, 1200000000000000002, 1588915459665690624, 1200000000000000003, 1200000000000000004, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897366222,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983766220,"settled":1798897366220,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798897366222, 1588915459732799488, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (475836169214375143, 800, 1200000000000000008, 1588915459820879872, 1200000000000000009, 1200000000000000010, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897366256,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983766254,"settled":1798897366254,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798897366256, 1588915459871211520, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1130056973622228089, 800, 1200000000000000017, 1588915460043177984, 1200000000000000018, 1200000000000000019, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897366308,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983766306,"settled":1798897366306,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798897366308, 1588915460093509632, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (441231923206541682, 800, 1200000000000000005, 1588915459753771008, 1200000000000000006, 1200000000000000007, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897366238,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983766237,"settled":1798897366237,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798897366238, 1588915459799908352, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (172004040942636735, 800, 1200000000000000014, 1588915459976069120, 1200000000000000015, 1200000000000000016, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897366291,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983766289,"settled":1798897366289,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798897366291, 1588915460022206464, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (663702609269255864, 800, 1200000000000000011, 1588915459892183040, 1200000000000000012, 1200000000000000013, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897366275,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983766274,"settled":1798897366274,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798897366275, 1588915459955097600, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1134558084685104724, 800, 1588915460361945088, 1588915509619851264, 1200000000000000022, 1200000000000000030, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"stopped":{"by":"98"}},"at":1798897378115,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983773820,"settled":1798897373820,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":1,"paired_at":1798897366373,"posted":true}}}', 3, 'void', 1798897378115, 1588915509615656960, NULL, NULL, 919693918800294715, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (632961756741797409, 800, 1588915460361945088, 1588915482772111360, 1200000000000000025, 1200000000000000027, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":"draw-agreed","at":1798897378112,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983778108,"settled":1798897378108,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":1,"paired_at":1798897366373,"posted":true},"shifts":{"red":{"from":1500,"to":1500,"provisional":true},"yellow":{"from":1500,"to":1500,"provisional":true}}}}', 8, 'draw', 1798897378112, 1588915509603074048, 1, NULL, 919693918800294715, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (189006746641958913, 800, 1588915460361945088, 1588915465076342784, 1200000000000000023, 1200000000000000031, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897378078,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983778076,"settled":1798897378076,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":1,"paired_at":1798897366373,"posted":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798897378078, 1588915509460467712, 1, NULL, 919693918800294715, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (564390903863831770, 800, 1200000000000000046, 1588915519111561216, 1200000000000000047, 1200000000000000048, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":{"out-of-time":{"loser":"red"}},"at":1798983840594,"rematch":"unasked"}},"clock":{"pace":"30s","due":1798897410390,"settled":1798897380390,"banked":30000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1338,"provisional":true},"yellow":{"from":1500,"to":1662,"provisional":true}}}}', 5, 'yellow', 1798983840594, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1042754148098803077, 800, 1588915460361945088, 1588915496248410112, 1200000000000000024, 1200000000000000029, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"resigned":{"loser":"red"}},"at":1798897378139,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983774927,"settled":1798897374927,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":1,"paired_at":1798897366373,"posted":true}}}', 3, 'yellow', 1798897378139, NULL, NULL, NULL, 919693918800294715, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (165526246239552772, 800, 1200000000000000049, 1588915519178670080, 1200000000000000050, 1200000000000000051, '7x6', '44556', '{"revision":5,"phase":{"over":{"ending":{"out-of-time":{"loser":"yellow"}},"at":1798983840594,"rematch":"unasked"}},"clock":{"pace":"3+2","due":1798897562405,"settled":1798897380408,"banked":183995,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 6, 'red', 1798983840594, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (880954586835090185, 800, 1588915460361945088, 1588915473938907136, 1200000000000000028, NULL, '7x6', '71217121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798897378096,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983778094,"settled":1798897378094,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":1,"paired_at":1798897366373,"posted":true},"shifts":{"red":{"from":1500,"to":1338,"provisional":true},"yellow":{"from":1500,"to":1662,"provisional":true}}},"departed":true}', 11, 'yellow', 1798897378096, NULL, 1, NULL, 919693918800294715, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (702732281318813958, 800, 1200000000000000033, NULL, 1200000000000000036, 1200000000000000035, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":"called-off","at":1798897379253,"rematch":"unasked"}},"clock":{"pace":"30s","due":4952497378136,"settled":1798897378136,"banked":30000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"f5a40a55d6d7927","round":1,"paired_at":1798897378136,"posted":false,"limits_first_move":true}}}', 1, 'void', 1798897379253, NULL, NULL, NULL, 1106267737454115111, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1070800219116900744, 805, 1200000000000000037, 1588915514489438208, 1200000000000000039, 1200000000000000038, '7x6', '12123232', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798897380323,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798897680321,"settled":1798897380321,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"80bf7318e04817c","round":0,"paired_at":1798897378167,"posted":true,"limits_first_move":true,"standing":{"places":{"red":2,"yellow":1},"points":{"red":0,"yellow":2},"is_too_late":false}},"shifts":{"red":{"from":1500,"to":1338,"provisional":true},"yellow":{"from":1500,"to":1662,"provisional":true}}}}', 11, 'yellow', 1798897380323, NULL, 1, NULL, 579828769255358844, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1071017274060471294, 800, 1200000000000000052, 1588915519270944768, 1200000000000000054, 1200000000000000053, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"unstarted":{"absent":"red"}},"at":1798983840594,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798897680419,"settled":1798897380419,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"},"looks":{"offers_search":true}}', 2, 'void', 1798983840594, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (461371506797390719, 800, 1200000000000000040, 1588915518947983360, 1200000000000000041, 1200000000000000042, '7x6', '4', '{"revision":1,"phase":{"over":{"ending":"expired","at":1798983840594,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798897680334,"settled":1798897380334,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'lapsed', 1798983840594, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (591147940662543818, 800, 1200000000000000055, 1588915519317082112, 1200000000000000056, NULL, '7x6', '-', '{"revision":0,"computer":"medium","phase":{"over":{"ending":"abandoned","at":1798983840594,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983780425,"settled":1798897380425,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 1, 'void', 1798983840594, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (868691540132211726, 800, 1200000000000000043, 1588915518973149184, 1200000000000000044, 1200000000000000045, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798897380369,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798897980369,"settled":1798897380369,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","match":{"games":2,"number":1,"half_points":{"red":0,"yellow":0},"has_lapsed":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 8, 'red', 1798897380369, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (200883072866288755, 800, 1200000000000000061, 1589278326306897920, 1200000000000000065, 1200000000000000062, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983881374,"rematch":"unasked"}},"clock":{"pace":"3+2","due":1798984066360,"settled":1798983881374,"banked":185995,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"dec0b7029384dc2","round":1,"paired_at":1798983879235,"posted":true,"limits_first_move":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798983881374, 1589278330580893696, 1, NULL, 1003189393352576450, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (469187010542546780, 800, 1200000000000000061, 1589278326306897921, 1200000000000000063, 1200000000000000064, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983881388,"rematch":"unasked"}},"clock":{"pace":"3+2","due":1798984066359,"settled":1798983881387,"banked":185997,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"dec0b7029384dc2","round":1,"paired_at":1798983879235,"posted":true,"limits_first_move":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798983881388, 1589278330639613952, 1, NULL, 1003189393352576450, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (637524324445481179, 800, 1200000000000000084, 1589278336616497152, 1200000000000000085, 1200000000000000086, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":"draw-agreed","at":1798983882823,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282820,"settled":1798983882820,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1500,"provisional":true},"yellow":{"from":1500,"to":1500,"provisional":true}}}}', 6, 'draw', 1798983882823, 1589278336658440192, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (872574503296315519, 800, 1200000000000000105, 1589278336952041472, 1200000000000000106, 1200000000000000107, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983882904,"rematch":{"wanted":{"by":"red","at":1798983882906}}}},"clock":{"pace":"1d","due":1799070282903,"settled":1798983882903,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 8, 'red', 1798983882904, 1589278337006567424, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (57495414386839600, 800, 1200000000000000093, 1589278336796852224, 1200000000000000094, 1200000000000000095, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":"declined","at":1798983882856,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282854,"settled":1798983882854,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 1, 'lapsed', 1798983882856, 1589278336796852225, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (29947078759345250, 800, 1200000000000000117, 1589278337291780096, 1200000000000000118, 1200000000000000119, '7x6', '121212', '{"revision":6,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070282984,"settled":1798983882984,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 6, 'playing', NULL, 1589278337333723136, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (418414283054522174, 800, 1200000000000000111, 1589278337115619328, NULL, 1200000000000000113, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983882943,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282942,"settled":1798983882942,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}},"departed":true}', 8, 'red', 1798983882943, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (977836023714192310, 800, 1200000000000000120, 1589278337350500352, 1200000000000000121, 1200000000000000122, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883000,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282999,"settled":1798983882999,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798983883000, 1589278337400832000, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (89623872933009278, 800, 1200000000000000120, 1589278337421803520, 1200000000000000122, 1200000000000000121, '7x6', '7121712', '{"revision":7,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070283016,"settled":1798983883016,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 7, 'playing', NULL, 1589278337467940864, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (213457516480911687, 800, 1200000000000000126, 1589278464622460928, 1200000000000000127, NULL, '7x6', '1613171', '{"revision":7,"computer":"beginner","phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983913338,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070313336,"settled":1798983913336,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 7, 'red', 1798983913338, 1589278464647626752, NULL, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (649725497193381023, 800, 1200000000000000052, 1588915519254167552, 1200000000000000053, NULL, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":"replaced","at":1798897380419,"rematch":"unasked"}},"clock":{"pace":"30s","due":1798897680410,"settled":1798897380410,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"},"looks":{"offers_search":true}}', 1, 'lapsed', 1798897380419, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (56147068745548782, 800, 1588915460361945088, 1588915505085808640, 1200000000000000032, 1200000000000000021, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"unstarted":{"absent":"red"}},"at":1798983840594,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798983777035,"settled":1798897377035,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":1,"paired_at":1798897366373,"posted":true}}}', 3, 'void', 1798983840594, NULL, NULL, NULL, 919693918800294715, 1, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1145968150717761082, 800, 1588915460361945088, 1589278200754601984, 1200000000000000030, 1200000000000000032, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983851499,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070251498,"settled":1798983851498,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":2,"paired_at":1798983840808,"posted":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798983851499, 1589278205276061696, 1, NULL, 919693918800294715, 2, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (873869555452900433, 800, 1588915460361945088, 1589278169578340352, 1200000000000000027, 1200000000000000023, '7x6', '121212', '{"revision":6,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070251540,"settled":1798983851540,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":2,"paired_at":1798983840808,"posted":true}}}', 8, 'playing', NULL, 1589278205443833856, 1, NULL, 919693918800294715, 2, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (792478257506402561, 800, 1588915460361945088, 1589278191913009152, 1200000000000000029, 1200000000000000022, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983851485,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070251484,"settled":1798983851484,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":2,"paired_at":1798983840808,"posted":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798983851485, 1589278205217341440, 1, NULL, 919693918800294715, 2, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (927567227974118120, 800, 1588915460361945088, 1589278178436710400, NULL, 1200000000000000025, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"resigned":{"loser":"red"}},"at":1798983851517,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070245099,"settled":1798983845099,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":2,"paired_at":1798983840808,"posted":true}},"departed":true}', 4, 'yellow', 1798983851517, NULL, NULL, NULL, 919693918800294715, 2, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (724317549967649305, 800, 1200000000000000081, 1589278336536805376, 1200000000000000082, 1200000000000000083, '7x6', '71217121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798983882808,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282805,"settled":1798983882805,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1338,"provisional":true},"yellow":{"from":1500,"to":1662,"provisional":true}}}}', 8, 'yellow', 1798983882808, 1589278336595525632, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (868642606024565307, 800, 1588915460361945088, 1589278187274108928, 1200000000000000031, 1200000000000000028, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983851471,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070251469,"settled":1798983851469,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"cc368bf142db33b","round":2,"paired_at":1798983840808,"posted":true},"shifts":{"red":{"from":1338,"to":1467,"provisional":true},"yellow":{"from":1338,"to":1208,"provisional":true}}}}', 9, 'red', 1798983851471, 1589278205158621184, 1, NULL, 919693918800294715, 2, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (717101247472620130, 800, 1200000000000000090, 1589278336717160448, 1200000000000000091, 1200000000000000092, '3x3', '123546879', '{"revision":9,"phase":{"over":{"ending":{"board":"draw"},"at":1798983882852,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798984182850,"settled":1798983882850,"banked":300000,"pings":{"red":false,"yellow":false}}}', 9, 'draw', 1798983882852, 1589278336780075008, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (355163940215900740, 800, 1200000000000000087, 1589278336704577536, 1200000000000000088, 1200000000000000089, '7x6', '44', '{"revision":2,"phase":{"over":{"ending":{"resigned":{"loser":"red"}},"at":1798983882832,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282831,"settled":1798983882831,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 3, 'yellow', 1798983882832, 1589278336696188928, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (314374880290049021, 800, 1200000000000000099, 1589278336876544000, 1200000000000000100, 1200000000000000101, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":{"stopped":{"by":"98"}},"at":1798983882874,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282872,"settled":1798983882872,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 5, 'void', 1798983882874, 1589278336872349696, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (938667095382355171, 800, 1200000000000000096, 1589278336813629440, 1200000000000000097, 1200000000000000098, '7x6', '4', '{"revision":1,"phase":{"over":{"ending":"cancelled","at":1798983882862,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282858,"settled":1798983882858,"banked":0,"pings":{"red":false,"yellow":false}}}', 2, 'lapsed', 1798983882862, 1589278336822018048, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1021341644384203830, 800, 1200000000000000102, 1589278336889126912, 1200000000000000103, 1200000000000000104, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983882889,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282888,"settled":1798983882888,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983882889, 1589278336935264256, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (248585073423197623, 800, 1200000000000000108, 1589278337098842112, 1200000000000000110, 1200000000000000109, '7x6', '-', '{"revision":0,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070282926,"settled":1798983882926,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 0, 'playing', NULL, 1589278337086259200, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (37353243321051796, 800, 1200000000000000108, 1589278337023344640, 1200000000000000109, 1200000000000000110, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983882922,"rematch":"agreed"}},"clock":{"pace":"1d","due":1799070282920,"settled":1798983882920,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798983882922, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (709728943969460320, 800, 1200000000000000114, 1589278337203699712, 1200000000000000115, 1200000000000000116, '7x6', '44', '{"revision":2,"phase":{"over":{"ending":{"stopped":{"by":null}},"at":1798983882952,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070282950,"settled":1798983882950,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'void', 1798983882952, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (890591498639552409, 800, 1200000000000000151, 1589278468539940864, 1200000000000000152, 1200000000000000153, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914264}},"clock":{"pace":"1d","due":1799070314264,"settled":1798983914264,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278468527357953, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (465061648459358458, 800, 1200000000000000123, 1589278337484718080, 1200000000000000124, 1200000000000000125, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883031,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283029,"settled":1798983883029,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798983883031, 1589278337530855424, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (265507948016231700, 800, 1200000000000000123, 1589278337547632640, 1200000000000000125, 1200000000000000124, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883046,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283045,"settled":1798983883045,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1338,"to":1567,"provisional":true},"yellow":{"from":1662,"to":1433,"provisional":true}}}}', 7, 'red', 1798983883046, 1589278337593769984, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (280765217469536783, 800, 1200000000000000123, 1589278337962868736, 1200000000000000125, 1200000000000000124, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883149,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283147,"settled":1798983883147,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1464,"to":1529,"provisional":true},"yellow":{"from":1536,"to":1471,"provisional":true}}}}', 7, 'red', 1798983883149, 1589278338025783296, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (246536141733710306, 800, 1200000000000000123, 1589278337820262400, 1200000000000000125, 1200000000000000124, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883112,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283111,"settled":1798983883111,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1449,"to":1537,"provisional":true},"yellow":{"from":1551,"to":1463,"provisional":true}}}}', 7, 'red', 1798983883112, 1589278337870594048, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (364719854128173544, 800, 1200000000000000123, 1589278337614741504, 1200000000000000124, 1200000000000000125, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883062,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283061,"settled":1798983883061,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1433,"to":1582,"provisional":true},"yellow":{"from":1567,"to":1418,"provisional":true}}}}', 7, 'red', 1798983883062, 1589278337660878848, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (708768147307190584, 800, 1200000000000000126, 1589278422595534848, 1200000000000000127, NULL, '7x6', '1312111514', '{"revision":10,"computer":"beginner","phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798983903325,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070303325,"settled":1798983903325,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 10, 'yellow', 1798983903325, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (718515172028487310, 800, 1200000000000000123, 1589278338046754816, 1200000000000000124, 1200000000000000125, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883166,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283164,"settled":1798983883164,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1471,"to":1527,"provisional":true},"yellow":{"from":1529,"to":1473,"provisional":true}}}}', 7, 'red', 1798983883166, 1589278338092892160, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (460636876408532577, 800, 1200000000000000123, 1589278337677656064, 1200000000000000125, 1200000000000000124, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883078,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283076,"settled":1798983883076,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1418,"to":1551,"provisional":true},"yellow":{"from":1582,"to":1449,"provisional":true}}}}', 7, 'red', 1798983883078, 1589278337727987712, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (129053660520907539, 800, 1200000000000000123, 1589278337891565568, 1200000000000000124, 1200000000000000125, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883129,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283127,"settled":1798983883127,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1463,"to":1536,"provisional":true},"yellow":{"from":1537,"to":1464,"provisional":true}}}}', 7, 'red', 1798983883129, 1589278337941897216, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1107130486794467381, 809, 1200000000000000128, 1589278464689569792, 1200000000000000129, 1200000000000000130, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983913361,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070313359,"settled":1798983913359,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798983913361, 1589278464744095744, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (332131768411486110, 800, 1200000000000000123, 1589278337748959232, 1200000000000000124, 1200000000000000125, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883095,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283093,"settled":1798983883093,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1449,"to":1551,"provisional":true},"yellow":{"from":1551,"to":1449,"provisional":true}}}}', 7, 'red', 1798983883095, 1589278337799290880, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (819779799901933298, 800, 1200000000000000123, 1589278338189361152, 1200000000000000124, 1200000000000000125, '7x6', '121212', '{"revision":6,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070283200,"settled":1798983883200,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"capped"}}', 6, 'playing', NULL, 1589278338235498496, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (789405993942186643, 800, 1200000000000000123, 1589278338113863680, 1200000000000000125, 1200000000000000124, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983883184,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070283182,"settled":1798983883182,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1473,"to":1523,"provisional":true},"yellow":{"from":1527,"to":1477,"provisional":true}}}}', 7, 'red', 1798983883184, 1589278338172583936, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1046028298228436644, 800, 1200000000000000148, 1589278468527357952, 1200000000000000149, 1200000000000000150, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914261}},"clock":{"pace":"1d","due":1799070314261,"settled":1798983914261,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278468518969345, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (915666112454261928, 800, 1200000000000000131, 1589278464773455872, 1200000000000000132, 1200000000000000133, '7x6', '4455667', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983913381,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070313379,"settled":1798983913379,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983913381, 1589278464827981824, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (730678491363064070, 800, 1200000000000000126, 1589278380543442944, 1200000000000000127, NULL, '7x6', '151211161724', '{"revision":12,"computer":"beginner","phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798983893302,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070293302,"settled":1798983893302,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 12, 'yellow', 1798983893302, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (422442380107211990, 800, 1200000000000000142, 1589278468497997824, 1200000000000000143, 1200000000000000144, '7x6', '1', '{"revision":1,"phase":{"challenge":{"since":1798983914254}},"clock":{"pace":"1d","due":1799070314254,"settled":1798983914254,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"},"looks":{"starter_language":"en-US"}}', 1, 'challenge', NULL, 1589278468497997825, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (598427685849393942, 800, 1200000000000000154, 1589278468552523776, 1200000000000000156, 1200000000000000155, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914267}},"clock":{"pace":"1d","due":1799070314267,"settled":1798983914267,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","swapped":true},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278468539940865, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (513278689906039288, 800, 1200000000000000145, 1589278468518969344, 1200000000000000146, 1200000000000000147, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914259}},"clock":{"pace":"1d","due":1799070314259,"settled":1798983914259,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278468506386432, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (972383072976019249, 800, 1200000000000000160, 1589278468577689600, 1200000000000000161, NULL, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914273}},"clock":{"pace":"1d","due":1799070314273,"settled":1798983914273,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"},"looks":{"starter_language":"en-US","offers_search":true}}', 0, 'challenge', NULL, 1589278468569300992, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (692834322394957118, 800, 1200000000000000162, 1589278468615438336, 1200000000000000164, 1200000000000000165, '7x6', '1', '{"revision":1,"phase":{"challenge":{"since":1798983914282}},"clock":{"pace":"1d","due":1799070314282,"settled":1798983914282,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 1, 'challenge', NULL, 1589278468615438337, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (480274567745687548, 800, 1200000000000000169, 1589278468669964288, 1200000000000000170, 1200000000000000171, '6x5', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314300,"settled":1798983914300,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278468682547200, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1117842254828038752, 800, 1200000000000000157, 1589278468565106688, 1200000000000000158, NULL, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914270}},"clock":{"pace":"1d","due":1799070314270,"settled":1798983914270,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"},"looks":{"starter_language":"en-US","offers_search":true}}', 0, 'challenge', NULL, 1589278468552523777, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (794267333786285421, 800, 1200000000000000162, 1589278468594466816, 1200000000000000163, 1200000000000000165, '7x6', '1', '{"revision":1,"phase":{"challenge":{"since":1798983914276}},"clock":{"pace":"1d","due":1799070314276,"settled":1798983914276,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 1, 'challenge', NULL, 1589278468594466817, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (988045802167521924, 800, 1200000000000000196, 1589278468976148480, 1200000000000000197, 1200000000000000198, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314373,"settled":1798983914373,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"ja"}}', 2, 'playing', NULL, 1589278468984537088, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (354706698464928132, 800, 1200000000000000166, 1589278468640604160, 1200000000000000167, 1200000000000000168, '5x4', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314292,"settled":1798983914292,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278468648992768, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1113711188273239859, 800, 1200000000000000187, 1589278468888068096, 1200000000000000188, 1200000000000000189, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314352,"settled":1798983914352,"banked":86400000,"pings":{"red":true,"yellow":false},"ping_messages":{"red":"1589278468909039617","yellow":null}},"looks":{"prefs":{"red":{"shapes":true,"theme":"classic","pings":"turns","refuses_challenges":true},"yellow":{"shapes":false,"theme":"animals","pings":"invites","refuses_challenges":false}}}}', 3, 'playing', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1072745236491114990, 800, 1200000000000000172, 1589278468699324416, 1200000000000000173, 1200000000000000174, '8x7', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314307,"settled":1798983914307,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278468711907328, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (814173454261847618, 800, 1200000000000000178, 1589278468758044672, 1200000000000000179, 1200000000000000180, 'five', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314321,"settled":1798983914321,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278468766433280, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (13142903558205641, 800, 1200000000000000205, 1589278469060034560, 1200000000000000206, 1200000000000000207, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314393,"settled":1798983914393,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"de"}}', 2, 'playing', NULL, 1589278469068423168, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (200373548547788774, 800, 1200000000000000193, 1589278468946788352, 1200000000000000194, 1200000000000000195, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314366,"settled":1798983914366,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"fr"}}', 2, 'playing', NULL, 1589278468955176960, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (21237117961746040, 800, 1200000000000000184, 1589278468846125056, 1200000000000000185, 1200000000000000186, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314342,"settled":1798983914342,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"prefs":{"red":{"shapes":false,"theme":"fruit","pings":"invites","refuses_challenges":false},"yellow":{"shapes":false,"theme":"night","pings":"never","refuses_challenges":false}}}}', 2, 'playing', NULL, 1589278468854513664, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (515536152892937389, 800, 1200000000000000199, 1589278469005508608, 1200000000000000200, 1200000000000000201, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314380,"settled":1798983914380,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"pt-BR"}}', 2, 'playing', NULL, 1589278469013897216, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (803055730070348497, 800, 1200000000000000245, 1589278469588516864, 1200000000000000242, 1200000000000000246, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914515}},"clock":{"pace":"1d","due":1799070314515,"settled":1798983914515,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278469580128257, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1103428716687152501, 800, 1200000000000000202, 1589278469034868736, 1200000000000000203, 1200000000000000204, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314386,"settled":1798983914386,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"ru"}}', 2, 'playing', NULL, 1589278469043257344, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (856686263482693706, 800, 1200000000000000249, 1589278469613682688, 1200000000000000242, 1200000000000000250, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914520}},"clock":{"pace":"1d","due":1799070314520,"settled":1798983914520,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278469601099777, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (87003380151503068, 800, 1200000000000000220, 1589278469240389632, 1200000000000000221, 1200000000000000222, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"undo","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1799070314438,"settled":1798983914438,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1589278469265555456, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1093838926278851017, 800, 1200000000000000253, 1589278469634654208, 1200000000000000242, 1200000000000000254, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914525}},"clock":{"pace":"1d","due":1799070314525,"settled":1798983914525,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278469626265601, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (146083246104566284, 800, 1200000000000000257, 1589278469668208640, 1200000000000000258, NULL, '7x6', '-', '{"revision":0,"computer":"perfect","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314531,"settled":1798983914531,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 0, 'playing', NULL, 1589278469651431425, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (168167040687948166, 800, 1200000000000000261, 1589278469701763072, NULL, 1200000000000000262, '3x3', '5', '{"revision":1,"computer":"hard","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314541,"settled":1798983914541,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 1, 'playing', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1081706779526748567, 800, 1200000000000000275, 1589278469949227008, 1200000000000000276, 1200000000000000277, '7x6', '126317', '{"revision":2,"phase":{"over":{"ending":{"resigned":{"loser":"yellow"}},"at":1798983914600,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070314600,"settled":1798983914600,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"opening":{"dealt":4,"is_repeat":false},"match":{"games":2,"number":1,"half_points":{"red":0,"yellow":0}}}}', 4, 'red', 1798983914600, 1589278469940838400, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1799070314600);
INSERT INTO public.games VALUES (393188530347938920, 800, 1200000000000000211, 1589278469127143424, 1200000000000000212, 1200000000000000213, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314410,"settled":1798983914410,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 3, 'playing', NULL, 1589278469143920640, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (682140730776501436, 800, 1200000000000000175, 1589278468728684544, 1200000000000000176, 1200000000000000177, '9x7', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314314,"settled":1798983914314,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278468741267456, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (757488772971058883, 800, 1200000000000000229, 1589278469370413056, 1200000000000000230, 1200000000000000231, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"draw","by":"red"},"made":{"red":true,"yellow":false}}},"clock":{"pace":"1d","due":1799070314469,"settled":1798983914469,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1589278469399773184, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1086680358438096747, 800, 1200000000000000181, 1589278468787404800, 1200000000000000182, 1200000000000000183, '3x3', '1425', '{"revision":4,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314332,"settled":1798983914332,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1589278468816764928, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (252056258478446007, 800, 1200000000000000223, 1589278469282332672, 1200000000000000224, 1200000000000000225, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"undo","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1799070314448,"settled":1798983914448,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1589278469311692800, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (25882264491011474, 800, 1200000000000000190, 1589278468921622528, 1200000000000000191, 1200000000000000192, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314359,"settled":1798983914359,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"es-ES"}}', 2, 'playing', NULL, 1589278468930011136, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (111491987488917096, 800, 1200000000000000214, 1589278469160697856, 1200000000000000215, 1200000000000000216, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"draw","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1799070314418,"settled":1798983914418,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1589278469185863680, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (732890439225645938, 800, 1200000000000000208, 1589278469093588992, 1200000000000000209, 1200000000000000210, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314402,"settled":1798983914402,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 3, 'playing', NULL, 1589278469110366208, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1129638672825817589, 800, 1200000000000000217, 1589278469202640896, 1200000000000000218, 1200000000000000219, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"draw","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1799070314428,"settled":1798983914428,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1589278469227806720, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (929792371788275312, 800, 1200000000000000232, 1589278469416550400, 1200000000000000233, 1200000000000000234, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314477,"settled":1798983914477,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278469420744704, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (218330458209917475, 800, 1200000000000000226, 1589278469324275712, 1200000000000000227, 1200000000000000228, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":true,"yellow":false},"event":"declined"}},"clock":{"pace":"1d","due":1799070314458,"settled":1798983914458,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 5, 'playing', NULL, 1589278469357830144, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (97043860851241364, NULL, 1200000000000000255, 1589278469651431424, 1200000000000000256, NULL, '7x6', '-', '{"revision":0,"computer":"easy","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314529,"settled":1798983914529,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 0, 'playing', NULL, 1589278469643042817, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (834051939788107237, 800, 1200000000000000238, 1589278469504630784, 1200000000000000239, 1200000000000000240, '7x6', '123', '{"revision":3,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314495,"settled":1798983914495,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 3, 'playing', NULL, 1589278469500436480, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (941742461754058880, 800, 1200000000000000235, 1589278469445910528, 1200000000000000236, 1200000000000000237, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314485,"settled":1798983914485,"banked":86400000,"pings":{"red":false,"yellow":true}}}', 3, 'playing', NULL, 1589278469462687744, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (623578265050905604, 800, 1200000000000000241, 1589278469546573824, 1200000000000000242, 1200000000000000244, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314509,"settled":1798983914509,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278469554962432, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1039286028310539552, 800, 1200000000000000247, 1589278469601099776, 1200000000000000242, 1200000000000000248, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914517}},"clock":{"pace":"1d","due":1799070314517,"settled":1798983914517,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278469592711168, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1039069796830759084, 800, 1200000000000000241, 1589278469521408000, 1200000000000000242, 1200000000000000243, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314502,"settled":1798983914502,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278469529796608, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1522800560959524, 800, 1200000000000000251, 1589278469626265600, 1200000000000000242, 1200000000000000252, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914523}},"clock":{"pace":"1d","due":1799070314523,"settled":1798983914523,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278469613682689, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (505273578458568940, 811, 1200000000000000263, 1589278469710151680, 1200000000000000264, 1200000000000000265, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314548,"settled":1798983914548,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"is_guest":true}}', 2, 'playing', NULL, 1589278469722734592, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (560283025781186387, 800, 1200000000000000259, 1589278469676597248, 1200000000000000260, NULL, '7x6', '-', '{"revision":0,"computer":"expert","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314536,"settled":1798983914536,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 1, 'playing', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (740125422903074556, NULL, 1200000000000000266, 1589278469739511808, 1200000000000000267, 1200000000000000268, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314554,"settled":1798983914554,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"is_guest":true}}', 2, 'playing', NULL, 1589278469747900416, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (765411052868250276, 804, 1589278469781454848, 1589278469794037760, 1200000000000000270, 1200000000000000271, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314569,"settled":1798983914569,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1589278469806620672, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (789899586404856902, 806, 1200000000000000295, 1589278470943277056, 1200000000000000296, NULL, '7x6', '1212121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983914904,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070314901,"settled":1798983914901,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","cross_server":{"link":{"game":"70b4b8366eea0d9","rating":{"points":1500,"provisional":true}}},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798983914904, 1589278471215906816, 1, NULL, NULL, NULL, NULL, NULL, NULL, 507582410749026521, NULL, NULL);
INSERT INTO public.games VALUES (222583759170828837, 800, 1200000000000000272, 1589278469827592192, 1200000000000000273, 1200000000000000274, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983914586,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070314586,"settled":1798983914586,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","match":{"games":4,"number":1,"half_points":{"red":0,"yellow":0}},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798983914586, 1589278469882118144, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1799070314586);
INSERT INTO public.games VALUES (252904556368370069, 800, 1200000000000000281, 1589278470263799808, 1200000000000000282, 1200000000000000283, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798983914675}},"clock":{"pace":"1d","due":1799070314675,"settled":1798983914675,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"opening":{"dealt":0,"is_repeat":false}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278470251216896, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (385575786342724181, 800, 1200000000000000284, 1589278470272188416, 1200000000000000285, 1200000000000000286, '7x6', '7245', '{"revision":0,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070314680,"settled":1798983914680,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"opening":{"dealt":4,"is_repeat":false}}}', 1, 'playing', NULL, 1589278470272188417, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (13280013957127303, 807, 1200000000000000293, 1589278470574178305, NULL, 1200000000000000294, '7x6', '1212121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983914826,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070314820,"settled":1798983914820,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","swapped":true,"cross_server":{"link":{"game":"92d38c9276abba1","rating":{"points":1500,"provisional":true}}},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 8, 'red', 1798983914826, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 661247156894219169, NULL, NULL);
INSERT INTO public.games VALUES (661247156894219169, 806, 1200000000000000291, 1589278470523846656, 1200000000000000292, NULL, '7x6', '1212121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983914826,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070314820,"settled":1798983914820,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","cross_server":{"link":{"game":"2f2e1a3286dc87","rating":{"points":1500,"provisional":true}}},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798983914826, 1589278470884556800, 1, NULL, NULL, NULL, NULL, NULL, NULL, 13280013957127303, NULL, NULL);
INSERT INTO public.games VALUES (507582410749026521, 807, 1200000000000000297, 1589278471018774528, NULL, 1200000000000000298, '7x6', '1212121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983914904,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070314901,"settled":1798983914901,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","swapped":true,"cross_server":{"link":{"game":"af6497d1fe3b446","rating":{"points":1500,"provisional":true}}},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 8, 'red', 1798983914904, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 789899586404856902, NULL, NULL);
INSERT INTO public.games VALUES (534569354759211537, 800, 1200000000000000278, 1589278470121193472, 1200000000000000279, 1200000000000000280, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983914656,"rematch":"agreed"}},"clock":{"pace":"1d","due":1799070314656,"settled":1798983914656,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"match":{"games":2,"number":1,"half_points":{"red":0,"yellow":0}}}}', 8, 'red', 1798983914656, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (657301807376417300, 806, 1200000000000000287, 1589278470309937152, 1200000000000000288, NULL, '7x6', '56', '{"revision":3,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314732,"settled":1798983914732,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","cross_server":{"link":{"game":"d6ae65de1174c55","rating":{"points":1500,"provisional":true}}}}}', 4, 'playing', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 966838360907140181, NULL, NULL);
INSERT INTO public.games VALUES (966838360907140181, 807, 1200000000000000289, 1589278470364463104, NULL, 1200000000000000290, '7x6', '56', '{"revision":3,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314732,"settled":1798983914732,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","swapped":true,"cross_server":{"link":{"game":"91f3482e2e4c214","rating":{"points":1500,"provisional":true}}}}}', 3, 'playing', NULL, 1589278470490292224, 1, NULL, NULL, NULL, NULL, NULL, NULL, 657301807376417300, NULL, NULL);
INSERT INTO public.games VALUES (1055974565658572064, 800, 1200000000000000278, 1589278470192496640, 1200000000000000280, 1200000000000000279, '7x6', '7121712', '{"revision":7,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070314673,"settled":1798983914673,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"match":{"games":2,"number":2,"half_points":{"red":0,"yellow":2}}}}', 7, 'playing', NULL, 1589278470242828288, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1006148751352401401, 806, 1200000000000000314, 1589278521287507968, 1200000000000000315, NULL, '7x6', '345', '{"revision":4,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070326889,"settled":1798983926889,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","cross_server":{"link":{"game":"c4c4fd5b6bd41f8","rating":{"points":1500,"provisional":true}}}}}', 5, 'playing', NULL, 1589278521484640256, 1, NULL, NULL, NULL, NULL, NULL, NULL, 886171005997629944, NULL, NULL);
INSERT INTO public.games VALUES (557920139646975093, 810, 1200000000000000304, 1589278476769165312, 1200000000000000305, 1200000000000000306, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983916241,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070316238,"settled":1798983916238,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798983916241, 1589278476819496960, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (394458673371105529, 805, 1200000000000000310, 1589278485652701184, 1200000000000000312, 1200000000000000313, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983919379,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798984219377,"settled":1798983919377,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"94a9c1a75afc34f","round":0,"paired_at":1798983917235,"posted":true,"limits_first_move":true,"standing":{"places":{"red":1,"yellow":2},"points":{"red":2,"yellow":0},"is_too_late":false}},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 10, 'red', 1798983919379, NULL, 1, NULL, 669519132075475791, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (175374345811657564, 805, 1200000000000000310, 1589278516761853952, 1200000000000000313, 1200000000000000312, '7x6', '7121712', '{"revision":7,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"5m","due":1798984226835,"settled":1798983926835,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"94a9c1a75afc34f","round":0,"paired_at":1798983925758,"posted":true,"limits_first_move":true}}}', 9, 'playing', NULL, 1589278521258147840, 1, NULL, 669519132075475791, 0, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (291170929157406528, 800, 1200000000000000307, 1589278476848857088, 1200000000000000308, 1200000000000000309, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983916260,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070316258,"settled":1798983916258,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983916260, 1589278476903383040, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (886171005997629944, 807, 1200000000000000316, 1589278521342033920, NULL, 1200000000000000317, '7x6', '345', '{"revision":4,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1799070326889,"settled":1798983926889,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","swapped":true,"cross_server":{"link":{"game":"df68ef563900df9","rating":{"points":1500,"provisional":true}}}}}', 4, 'playing', NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, 1006148751352401401, NULL, NULL);
INSERT INTO public.games VALUES (697179564669799119, 808, 1200000000000000322, 1589278527276974080, 1200000000000000323, 1200000000000000324, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983928283,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070328281,"settled":1798983928281,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983928283, 1589278527331500032, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (195687850403610579, 808, 1200000000000000322, 1589278527130173440, 1200000000000000323, 1200000000000000324, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983928248,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070328246,"settled":1798983928246,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983928248, 1589278527184699392, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (991851801217092515, 800, 1200000000000000331, 1589278536156315648, 1200000000000000332, 1200000000000000333, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"3+2","due":1798984110390,"settled":1798983930390,"banked":180000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1589278536168898560, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (306536306295658290, 808, 1200000000000000322, 1589278527423774720, 1200000000000000323, 1200000000000000324, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983930402,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070328316,"settled":1798983928316,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983930402, 1589278536219230208, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (203344173861950055, 806, 1200000000000000318, 1589278527042093056, 1200000000000000319, NULL, '8x7', '-', '{"revision":1,"phase":{"challenge":{"since":1798983928207}},"clock":{"pace":"1d","due":1798984528207,"settled":1798983928207,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"cross_server":{"search":{"rating":{"points":1500,"provisional":true},"extra_reds":0,"looking":1,"counted_at":1798983928208}}},"looks":{"starter_language":"en-US"}}', 0, 'challenge', NULL, 1589278527008538624, NULL, NULL, NULL, NULL, 302, 1500, 1798983928207, NULL, NULL, NULL);
INSERT INTO public.games VALUES (701254364297344514, 807, 1200000000000000320, 1589278527075647488, 1200000000000000321, NULL, '8x7', '-', '{"revision":0,"phase":{"challenge":{"since":1798983928219}},"clock":{"pace":"1d","due":1799070328219,"settled":1798983928219,"banked":0,"pings":{"red":false,"yellow":false}},"looks":{"starter_language":"en-US","offers_search":true}}', 0, 'challenge', NULL, 1589278527054675968, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (683845542312086323, 808, 1200000000000000322, 1589278527348277248, 1200000000000000323, 1200000000000000324, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983928300,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070328298,"settled":1798983928298,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983928300, 1589278527402803200, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (274362219074371880, 800, 1200000000000000325, 1589278536089206784, 1200000000000000326, 1200000000000000327, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"1d","due":1799070330374,"settled":1798983930374,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1589278536101789696, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (162508632549786620, 808, 1200000000000000322, 1589278527201476608, 1200000000000000323, 1200000000000000324, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798983928266,"rematch":"unasked"}},"clock":{"pace":"1d","due":1799070328264,"settled":1798983928264,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798983928266, 1589278527260196864, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (445739674193050399, 800, 1200000000000000328, 1589278536122761216, 1200000000000000329, 1200000000000000330, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"5m","due":1798984230382,"settled":1798983930382,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1589278536135344128, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (835205712997181601, 800, 1200000000000000334, 1589278536189870080, 1200000000000000335, 1200000000000000336, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false},"event":"began"}},"clock":{"pace":"30s","due":1798983960399,"settled":1798983930399,"banked":30000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1589278536202452992, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: guilds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.guilds VALUES (800, NULL);
INSERT INTO public.guilds VALUES (805, NULL);
INSERT INTO public.guilds VALUES (809, NULL);
INSERT INTO public.guilds VALUES (804, NULL);
INSERT INTO public.guilds VALUES (806, NULL);
INSERT INTO public.guilds VALUES (807, NULL);
INSERT INTO public.guilds VALUES (811, 1798983915201);
INSERT INTO public.guilds VALUES (801, NULL);
INSERT INTO public.guilds VALUES (802, NULL);
INSERT INTO public.guilds VALUES (803, NULL);
INSERT INTO public.guilds VALUES (810, 1798983917208);
INSERT INTO public.guilds VALUES (808, NULL);


--
-- Data for Name: houses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.houses VALUES (800, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"everyone","seasons":[1798897366311]}');
INSERT INTO public.houses VALUES (804, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":true,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"everyone","seasons":[]}');
INSERT INTO public.houses VALUES (805, 6, '{"version":6,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"everyone","zone":"Asia/Tokyo","champion_role":"602","looking_role":"601","cross_server_off":true,"daily":{"channel":"1200000000000000299","hour":9,"language":"en-US"},"daily_posted":20821,"seasons":[]}');
INSERT INTO public.houses VALUES (801, 9, '{"version":9,"channels":["701"],"roles":["5"],"most_games":3,"threads":true,"pace":"3+2","ratings":false,"cooldown":60,"language":"de","hosts":{"role":"6"},"seasons":[]}');
INSERT INTO public.houses VALUES (802, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"moderators","seasons":[]}');
INSERT INTO public.houses VALUES (803, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"managers","seasons":[]}');
INSERT INTO public.houses VALUES (810, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":5,"language":null,"hosts":"everyone","seasons":[]}');


--
-- Data for Name: interactions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.interactions VALUES (1589278205095706624);
INSERT INTO public.interactions VALUES (1589278205108289536);
INSERT INTO public.interactions VALUES (1589278205116678144);
INSERT INTO public.interactions VALUES (1589278205125066752);
INSERT INTO public.interactions VALUES (1589278205137649664);
INSERT INTO public.interactions VALUES (1589278205150232576);
INSERT INTO public.interactions VALUES (1589278205158621184);
INSERT INTO public.interactions VALUES (1589278205175398400);
INSERT INTO public.interactions VALUES (1589278205183787008);
INSERT INTO public.interactions VALUES (1589278205192175616);
INSERT INTO public.interactions VALUES (1589278205196369920);
INSERT INTO public.interactions VALUES (1589278205204758528);
INSERT INTO public.interactions VALUES (1589278205213147136);
INSERT INTO public.interactions VALUES (1589278205217341440);
INSERT INTO public.interactions VALUES (1589278205229924352);
INSERT INTO public.interactions VALUES (1589278205238312960);
INSERT INTO public.interactions VALUES (1589278205246701568);
INSERT INTO public.interactions VALUES (1589278205255090176);
INSERT INTO public.interactions VALUES (1589278205263478784);
INSERT INTO public.interactions VALUES (1589278205271867392);
INSERT INTO public.interactions VALUES (1589278205276061696);
INSERT INTO public.interactions VALUES (1589278205393502208);
INSERT INTO public.interactions VALUES (1589278205410279424);
INSERT INTO public.interactions VALUES (1589278205418668032);
INSERT INTO public.interactions VALUES (1589278205427056640);
INSERT INTO public.interactions VALUES (1589278205439639552);
INSERT INTO public.interactions VALUES (1589278205443833856);
INSERT INTO public.interactions VALUES (1589278321525391360);
INSERT INTO public.interactions VALUES (1589278321550557184);
INSERT INTO public.interactions VALUES (1589278321558945793);
INSERT INTO public.interactions VALUES (1589278321575723008);
INSERT INTO public.interactions VALUES (1589278321584111616);
INSERT INTO public.interactions VALUES (1589278321596694528);
INSERT INTO public.interactions VALUES (1589278321605083136);
INSERT INTO public.interactions VALUES (1589278330538950656);
INSERT INTO public.interactions VALUES (1589278330547339264);
INSERT INTO public.interactions VALUES (1589278330551533568);
INSERT INTO public.interactions VALUES (1589278330559922176);
INSERT INTO public.interactions VALUES (1589278330568310784);
INSERT INTO public.interactions VALUES (1589278330576699392);
INSERT INTO public.interactions VALUES (1589278330580893696);
INSERT INTO public.interactions VALUES (1589278330597670912);
INSERT INTO public.interactions VALUES (1589278330606059520);
INSERT INTO public.interactions VALUES (1589278330614448128);
INSERT INTO public.interactions VALUES (1589278330618642432);
INSERT INTO public.interactions VALUES (1589278330627031040);
INSERT INTO public.interactions VALUES (1589278330635419648);
INSERT INTO public.interactions VALUES (1589278330639613952);
INSERT INTO public.interactions VALUES (1589278336381616128);
INSERT INTO public.interactions VALUES (1589278336394199041);
INSERT INTO public.interactions VALUES (1589278336406781952);
INSERT INTO public.interactions VALUES (1589278336415170560);
INSERT INTO public.interactions VALUES (1589278336423559168);
INSERT INTO public.interactions VALUES (1589278336436142081);
INSERT INTO public.interactions VALUES (1589278336448724992);
INSERT INTO public.interactions VALUES (1589278336457113600);
INSERT INTO public.interactions VALUES (1589278336465502208);
INSERT INTO public.interactions VALUES (1589278336478085120);
INSERT INTO public.interactions VALUES (1589278336494862336);
INSERT INTO public.interactions VALUES (1589278336503250944);
INSERT INTO public.interactions VALUES (1589278336511639552);
INSERT INTO public.interactions VALUES (1589278336520028161);
INSERT INTO public.interactions VALUES (1589278336536805377);
INSERT INTO public.interactions VALUES (1589278336545193984);
INSERT INTO public.interactions VALUES (1589278336553582592);
INSERT INTO public.interactions VALUES (1589278336561971200);
INSERT INTO public.interactions VALUES (1589278336570359808);
INSERT INTO public.interactions VALUES (1589278336574554112);
INSERT INTO public.interactions VALUES (1589278336582942720);
INSERT INTO public.interactions VALUES (1589278336595525632);
INSERT INTO public.interactions VALUES (1589278336603914240);
INSERT INTO public.interactions VALUES (1589278336616497153);
INSERT INTO public.interactions VALUES (1589278336624885760);
INSERT INTO public.interactions VALUES (1589278336637468672);
INSERT INTO public.interactions VALUES (1589278336645857280);
INSERT INTO public.interactions VALUES (1589278336654245888);
INSERT INTO public.interactions VALUES (1589278336658440192);
INSERT INTO public.interactions VALUES (1589278336671023104);
INSERT INTO public.interactions VALUES (1589278336679411713);
INSERT INTO public.interactions VALUES (1589278336687800320);
INSERT INTO public.interactions VALUES (1589278336696188928);
INSERT INTO public.interactions VALUES (1589278336704577537);
INSERT INTO public.interactions VALUES (1589278336717160449);
INSERT INTO public.interactions VALUES (1589278336725549056);
INSERT INTO public.interactions VALUES (1589278336733937664);
INSERT INTO public.interactions VALUES (1589278336742326272);
INSERT INTO public.interactions VALUES (1589278480908943360);
INSERT INTO public.interactions VALUES (1589278480934109185);
INSERT INTO public.interactions VALUES (1589278480946692096);
INSERT INTO public.interactions VALUES (1589278480976052224);
INSERT INTO public.interactions VALUES (1589278521451085824);
INSERT INTO public.interactions VALUES (1589278521472057344);
INSERT INTO public.interactions VALUES (1589278521484640256);
INSERT INTO public.interactions VALUES (1589278527008538624);
INSERT INTO public.interactions VALUES (1589278527054675968);
INSERT INTO public.interactions VALUES (1589278527130173441);
INSERT INTO public.interactions VALUES (1589278527138562048);
INSERT INTO public.interactions VALUES (1589278527151144960);
INSERT INTO public.interactions VALUES (1589278527159533568);
INSERT INTO public.interactions VALUES (1589278527167922176);
INSERT INTO public.interactions VALUES (1589278527176310784);
INSERT INTO public.interactions VALUES (1589278527184699392);
INSERT INTO public.interactions VALUES (1589278527193088000);
INSERT INTO public.interactions VALUES (1589278527276974081);
INSERT INTO public.interactions VALUES (1589278527285362688);
INSERT INTO public.interactions VALUES (1589278527297945600);
INSERT INTO public.interactions VALUES (1589278527306334208);
INSERT INTO public.interactions VALUES (1589278527314722816);
INSERT INTO public.interactions VALUES (1589278527323111424);
INSERT INTO public.interactions VALUES (1589278527331500032);
INSERT INTO public.interactions VALUES (1589278527339888640);
INSERT INTO public.interactions VALUES (1589278536072429568);
INSERT INTO public.interactions VALUES (1589278536089206785);
INSERT INTO public.interactions VALUES (1589278536101789696);
INSERT INTO public.interactions VALUES (1589278536114372608);
INSERT INTO public.interactions VALUES (1589278536126955520);
INSERT INTO public.interactions VALUES (1589278536135344128);
INSERT INTO public.interactions VALUES (1589278536156315649);
INSERT INTO public.interactions VALUES (1589278536168898560);
INSERT INTO public.interactions VALUES (1589278536181481472);
INSERT INTO public.interactions VALUES (1589278536194064384);
INSERT INTO public.interactions VALUES (1589278536202452992);
INSERT INTO public.interactions VALUES (1589278536219230208);
INSERT INTO public.interactions VALUES (1589278336750714880);
INSERT INTO public.interactions VALUES (1589278336759103488);
INSERT INTO public.interactions VALUES (1589278336763297792);
INSERT INTO public.interactions VALUES (1589278336771686400);
INSERT INTO public.interactions VALUES (1589278336780075008);
INSERT INTO public.interactions VALUES (1589278336784269312);
INSERT INTO public.interactions VALUES (1589278336838795265);
INSERT INTO public.interactions VALUES (1589278336847183872);
INSERT INTO public.interactions VALUES (1589278336855572480);
INSERT INTO public.interactions VALUES (1589278336863961088);
INSERT INTO public.interactions VALUES (1589278336872349696);
INSERT INTO public.interactions VALUES (1589278336889126913);
INSERT INTO public.interactions VALUES (1589278336897515520);
INSERT INTO public.interactions VALUES (1589278336905904128);
INSERT INTO public.interactions VALUES (1589278336914292736);
INSERT INTO public.interactions VALUES (1589278336922681344);
INSERT INTO public.interactions VALUES (1589278336926875648);
INSERT INTO public.interactions VALUES (1589278336935264256);
INSERT INTO public.interactions VALUES (1589278336943652864);
INSERT INTO public.interactions VALUES (1589278337103036416);
INSERT INTO public.interactions VALUES (1589278337182728192);
INSERT INTO public.interactions VALUES (1589278337186922496);
INSERT INTO public.interactions VALUES (1589278337199505408);
INSERT INTO public.interactions VALUES (1589278337283391488);
INSERT INTO public.interactions VALUES (1589278337350500353);
INSERT INTO public.interactions VALUES (1589278337358888960);
INSERT INTO public.interactions VALUES (1589278337371471872);
INSERT INTO public.interactions VALUES (1589278337379860480);
INSERT INTO public.interactions VALUES (1589278337388249088);
INSERT INTO public.interactions VALUES (1589278337392443392);
INSERT INTO public.interactions VALUES (1589278337400832000);
INSERT INTO public.interactions VALUES (1589278337413414912);
INSERT INTO public.interactions VALUES (1589278337421803521);
INSERT INTO public.interactions VALUES (1589278337434386432);
INSERT INTO public.interactions VALUES (1589278337442775040);
INSERT INTO public.interactions VALUES (1589278337446969344);
INSERT INTO public.interactions VALUES (1589278337455357952);
INSERT INTO public.interactions VALUES (1589278337463746560);
INSERT INTO public.interactions VALUES (1589278337467940864);
INSERT INTO public.interactions VALUES (1589278337476329472);
INSERT INTO public.interactions VALUES (1589278337484718081);
INSERT INTO public.interactions VALUES (1589278337493106688);
INSERT INTO public.interactions VALUES (1589278337501495296);
INSERT INTO public.interactions VALUES (1589278337509883904);
INSERT INTO public.interactions VALUES (1589278337514078208);
INSERT INTO public.interactions VALUES (1589278337522466816);
INSERT INTO public.interactions VALUES (1589278337530855424);
INSERT INTO public.interactions VALUES (1589278337539244032);
INSERT INTO public.interactions VALUES (1589278337547632641);
INSERT INTO public.interactions VALUES (1589278337556021248);
INSERT INTO public.interactions VALUES (1589278337564409856);
INSERT INTO public.interactions VALUES (1589278337748959233);
INSERT INTO public.interactions VALUES (1589278337761542144);
INSERT INTO public.interactions VALUES (1589278337769930752);
INSERT INTO public.interactions VALUES (1589278337778319360);
INSERT INTO public.interactions VALUES (1589278337786707968);
INSERT INTO public.interactions VALUES (1589278337790902272);
INSERT INTO public.interactions VALUES (1589278337799290880);
INSERT INTO public.interactions VALUES (1589278337807679488);
INSERT INTO public.interactions VALUES (1589278337891565569);
INSERT INTO public.interactions VALUES (1589278337899954176);
INSERT INTO public.interactions VALUES (1589278337912537088);
INSERT INTO public.interactions VALUES (1589278337920925696);
INSERT INTO public.interactions VALUES (1589278337925120000);
INSERT INTO public.interactions VALUES (1589278337933508608);
INSERT INTO public.interactions VALUES (1589278337941897216);
INSERT INTO public.interactions VALUES (1589278337950285824);
INSERT INTO public.interactions VALUES (1589278336796852225);
INSERT INTO public.interactions VALUES (1589278336805240832);
INSERT INTO public.interactions VALUES (1589278336813629441);
INSERT INTO public.interactions VALUES (1589278336822018048);
INSERT INTO public.interactions VALUES (1589278336830406656);
INSERT INTO public.interactions VALUES (1589278336876544001);
INSERT INTO public.interactions VALUES (1589278336952041473);
INSERT INTO public.interactions VALUES (1589278336960430080);
INSERT INTO public.interactions VALUES (1589278336968818688);
INSERT INTO public.interactions VALUES (1589278336977207296);
INSERT INTO public.interactions VALUES (1589278336985595904);
INSERT INTO public.interactions VALUES (1589278336989790208);
INSERT INTO public.interactions VALUES (1589278336998178816);
INSERT INTO public.interactions VALUES (1589278337006567424);
INSERT INTO public.interactions VALUES (1589278337014956032);
INSERT INTO public.interactions VALUES (1589278337023344641);
INSERT INTO public.interactions VALUES (1589278337031733248);
INSERT INTO public.interactions VALUES (1589278337044316160);
INSERT INTO public.interactions VALUES (1589278337052704768);
INSERT INTO public.interactions VALUES (1589278337056899072);
INSERT INTO public.interactions VALUES (1589278337065287680);
INSERT INTO public.interactions VALUES (1589278337069481984);
INSERT INTO public.interactions VALUES (1589278337082064896);
INSERT INTO public.interactions VALUES (1589278337086259200);
INSERT INTO public.interactions VALUES (1589278337115619329);
INSERT INTO public.interactions VALUES (1589278337124007936);
INSERT INTO public.interactions VALUES (1589278337132396544);
INSERT INTO public.interactions VALUES (1589278337140785152);
INSERT INTO public.interactions VALUES (1589278337149173760);
INSERT INTO public.interactions VALUES (1589278337153368064);
INSERT INTO public.interactions VALUES (1589278337161756672);
INSERT INTO public.interactions VALUES (1589278337170145280);
INSERT INTO public.interactions VALUES (1589278337203699713);
INSERT INTO public.interactions VALUES (1589278337291780097);
INSERT INTO public.interactions VALUES (1589278337300168704);
INSERT INTO public.interactions VALUES (1589278337312751616);
INSERT INTO public.interactions VALUES (1589278337321140224);
INSERT INTO public.interactions VALUES (1589278337329528832);
INSERT INTO public.interactions VALUES (1589278337333723136);
INSERT INTO public.interactions VALUES (1589278337342111744);
INSERT INTO public.interactions VALUES (1589278337572798464);
INSERT INTO public.interactions VALUES (1589278337581187072);
INSERT INTO public.interactions VALUES (1589278337585381376);
INSERT INTO public.interactions VALUES (1589278337593769984);
INSERT INTO public.interactions VALUES (1589278337606352896);
INSERT INTO public.interactions VALUES (1589278337614741505);
INSERT INTO public.interactions VALUES (1589278337623130112);
INSERT INTO public.interactions VALUES (1589278337631518720);
INSERT INTO public.interactions VALUES (1589278337639907328);
INSERT INTO public.interactions VALUES (1589278337648295936);
INSERT INTO public.interactions VALUES (1589278337652490240);
INSERT INTO public.interactions VALUES (1589278337660878848);
INSERT INTO public.interactions VALUES (1589278337669267456);
INSERT INTO public.interactions VALUES (1589278337677656065);
INSERT INTO public.interactions VALUES (1589278337686044672);
INSERT INTO public.interactions VALUES (1589278337694433280);
INSERT INTO public.interactions VALUES (1589278337702821888);
INSERT INTO public.interactions VALUES (1589278337711210496);
INSERT INTO public.interactions VALUES (1589278337719599104);
INSERT INTO public.interactions VALUES (1589278337727987712);
INSERT INTO public.interactions VALUES (1589278337736376320);
INSERT INTO public.interactions VALUES (1589278337820262401);
INSERT INTO public.interactions VALUES (1589278337828651008);
INSERT INTO public.interactions VALUES (1589278337841233920);
INSERT INTO public.interactions VALUES (1589278337849622528);
INSERT INTO public.interactions VALUES (1589278337858011136);
INSERT INTO public.interactions VALUES (1589278337862205440);
INSERT INTO public.interactions VALUES (1589278337870594048);
INSERT INTO public.interactions VALUES (1589278337883176960);
INSERT INTO public.interactions VALUES (1589278337962868737);
INSERT INTO public.interactions VALUES (1589278337971257344);
INSERT INTO public.interactions VALUES (1589278337996423168);
INSERT INTO public.interactions VALUES (1589278338000617472);
INSERT INTO public.interactions VALUES (1589278338009006080);
INSERT INTO public.interactions VALUES (1589278338017394688);
INSERT INTO public.interactions VALUES (1589278338025783296);
INSERT INTO public.interactions VALUES (1589278338034171904);
INSERT INTO public.interactions VALUES (1589278338046754817);
INSERT INTO public.interactions VALUES (1589278338055143424);
INSERT INTO public.interactions VALUES (1589278338067726336);
INSERT INTO public.interactions VALUES (1589278338071920640);
INSERT INTO public.interactions VALUES (1589278338080309248);
INSERT INTO public.interactions VALUES (1589278338088697856);
INSERT INTO public.interactions VALUES (1589278338092892160);
INSERT INTO public.interactions VALUES (1589278338105475072);
INSERT INTO public.interactions VALUES (1589278338118057984);
INSERT INTO public.interactions VALUES (1589278338122252288);
INSERT INTO public.interactions VALUES (1589278338139029504);
INSERT INTO public.interactions VALUES (1589278338147418112);
INSERT INTO public.interactions VALUES (1589278338155806720);
INSERT INTO public.interactions VALUES (1589278338164195328);
INSERT INTO public.interactions VALUES (1589278338172583936);
INSERT INTO public.interactions VALUES (1589278338180972544);
INSERT INTO public.interactions VALUES (1589278338193555456);
INSERT INTO public.interactions VALUES (1589278338201944064);
INSERT INTO public.interactions VALUES (1589278338214526976);
INSERT INTO public.interactions VALUES (1589278338218721280);
INSERT INTO public.interactions VALUES (1589278338227109888);
INSERT INTO public.interactions VALUES (1589278338235498496);
INSERT INTO public.interactions VALUES (1589278380514082817);
INSERT INTO public.interactions VALUES (1589278380547637248);
INSERT INTO public.interactions VALUES (1589278380572803072);
INSERT INTO public.interactions VALUES (1589278380581191680);
INSERT INTO public.interactions VALUES (1589278380593774592);
INSERT INTO public.interactions VALUES (1589278380602163200);
INSERT INTO public.interactions VALUES (1589278380610551808);
INSERT INTO public.interactions VALUES (1589278422566174721);
INSERT INTO public.interactions VALUES (1589278422599729152);
INSERT INTO public.interactions VALUES (1589278422616506368);
INSERT INTO public.interactions VALUES (1589278422624894976);
INSERT INTO public.interactions VALUES (1589278422637477888);
INSERT INTO public.interactions VALUES (1589278422650060800);
INSERT INTO public.interactions VALUES (1589278464609878017);
INSERT INTO public.interactions VALUES (1589278464622460929);
INSERT INTO public.interactions VALUES (1589278464630849536);
INSERT INTO public.interactions VALUES (1589278464639238144);
INSERT INTO public.interactions VALUES (1589278464647626752);
INSERT INTO public.interactions VALUES (1589278464693764096);
INSERT INTO public.interactions VALUES (1589278464702152704);
INSERT INTO public.interactions VALUES (1589278464714735616);
INSERT INTO public.interactions VALUES (1589278464723124224);
INSERT INTO public.interactions VALUES (1589278464727318528);
INSERT INTO public.interactions VALUES (1589278464735707136);
INSERT INTO public.interactions VALUES (1589278464744095744);
INSERT INTO public.interactions VALUES (1589278464765067264);
INSERT INTO public.interactions VALUES (1589278465046085633);
INSERT INTO public.interactions VALUES (1589278466212102144);
INSERT INTO public.interactions VALUES (1589278466245656576);
INSERT INTO public.interactions VALUES (1589278468497997825);
INSERT INTO public.interactions VALUES (1589278468518969345);
INSERT INTO public.interactions VALUES (1589278468527357953);
INSERT INTO public.interactions VALUES (1589278468552523777);
INSERT INTO public.interactions VALUES (1589278468577689601);
INSERT INTO public.interactions VALUES (1589278468615438337);
INSERT INTO public.interactions VALUES (1589278468632215552);
INSERT INTO public.interactions VALUES (1589278468669964289);
INSERT INTO public.interactions VALUES (1589278468682547200);
INSERT INTO public.interactions VALUES (1589278468690935808);
INSERT INTO public.interactions VALUES (1589278468732878848);
INSERT INTO public.interactions VALUES (1589278468741267456);
INSERT INTO public.interactions VALUES (1589278468749656064);
INSERT INTO public.interactions VALUES (1589278468791599104);
INSERT INTO public.interactions VALUES (1589278468799987712);
INSERT INTO public.interactions VALUES (1589278468808376320);
INSERT INTO public.interactions VALUES (1589278468816764928);
INSERT INTO public.interactions VALUES (1589278468837736449);
INSERT INTO public.interactions VALUES (1589278468846125057);
INSERT INTO public.interactions VALUES (1589278468854513664);
INSERT INTO public.interactions VALUES (1589278468879679489);
INSERT INTO public.interactions VALUES (1589278468921622529);
INSERT INTO public.interactions VALUES (1589278468930011136);
INSERT INTO public.interactions VALUES (1589278468938399744);
INSERT INTO public.interactions VALUES (1589278468946788353);
INSERT INTO public.interactions VALUES (1589278468955176960);
INSERT INTO public.interactions VALUES (1589278468967759872);
INSERT INTO public.interactions VALUES (1589278468976148481);
INSERT INTO public.interactions VALUES (1589278468984537088);
INSERT INTO public.interactions VALUES (1589278468997120000);
INSERT INTO public.interactions VALUES (1589278469013897216);
INSERT INTO public.interactions VALUES (1589278469026480128);
INSERT INTO public.interactions VALUES (1589278469034868737);
INSERT INTO public.interactions VALUES (1589278469043257344);
INSERT INTO public.interactions VALUES (1589278469051645952);
INSERT INTO public.interactions VALUES (1589278469202640897);
INSERT INTO public.interactions VALUES (1589278469211029504);
INSERT INTO public.interactions VALUES (1589278469219418112);
INSERT INTO public.interactions VALUES (1589278469227806720);
INSERT INTO public.interactions VALUES (1589278469232001024);
INSERT INTO public.interactions VALUES (1589278469546573825);
INSERT INTO public.interactions VALUES (1589278469554962432);
INSERT INTO public.interactions VALUES (1589278469580128257);
INSERT INTO public.interactions VALUES (1589278469601099777);
INSERT INTO public.interactions VALUES (1589278469626265601);
INSERT INTO public.interactions VALUES (1589278469651431425);
INSERT INTO public.interactions VALUES (1589278469689180160);
INSERT INTO public.interactions VALUES (1589278469827592193);
INSERT INTO public.interactions VALUES (1589278469835980800);
INSERT INTO public.interactions VALUES (1589278469848563712);
INSERT INTO public.interactions VALUES (1589278469856952320);
INSERT INTO public.interactions VALUES (1589278469865340928);
INSERT INTO public.interactions VALUES (1589278469873729536);
INSERT INTO public.interactions VALUES (1589278469882118144);
INSERT INTO public.interactions VALUES (1589278469894701056);
INSERT INTO public.interactions VALUES (1589278470108610560);
INSERT INTO public.interactions VALUES (1589278470121193473);
INSERT INTO public.interactions VALUES (1589278470133776384);
INSERT INTO public.interactions VALUES (1589278470142164992);
INSERT INTO public.interactions VALUES (1589278470150553600);
INSERT INTO public.interactions VALUES (1589278470158942208);
INSERT INTO public.interactions VALUES (1589278470167330816);
INSERT INTO public.interactions VALUES (1589278470171525120);
INSERT INTO public.interactions VALUES (1589278470179913728);
INSERT INTO public.interactions VALUES (1589278470272188417);
INSERT INTO public.interactions VALUES (1589278470284771328);
INSERT INTO public.interactions VALUES (1589278470326714368);
INSERT INTO public.interactions VALUES (1589278476672696320);
INSERT INTO public.interactions VALUES (1589278476685279233);
INSERT INTO public.interactions VALUES (1589278476693667841);
INSERT INTO public.interactions VALUES (1589278476702056449);
INSERT INTO public.interactions VALUES (1589278476710445057);
INSERT INTO public.interactions VALUES (1589278476718833665);
INSERT INTO public.interactions VALUES (1589278476727222272);
INSERT INTO public.interactions VALUES (1589278476739805186);
INSERT INTO public.interactions VALUES (1589278476748193793);
INSERT INTO public.interactions VALUES (1589278476756582401);
INSERT INTO public.interactions VALUES (1589278476769165313);
INSERT INTO public.interactions VALUES (1589278476777553920);
INSERT INTO public.interactions VALUES (1589278476790136832);
INSERT INTO public.interactions VALUES (1589278476798525440);
INSERT INTO public.interactions VALUES (1589278476802719744);
INSERT INTO public.interactions VALUES (1589278476811108352);
INSERT INTO public.interactions VALUES (1589278476819496960);
INSERT INTO public.interactions VALUES (1589278476832079872);
INSERT INTO public.interactions VALUES (1589278476840468481);
INSERT INTO public.interactions VALUES (1589278476848857089);
INSERT INTO public.interactions VALUES (1589278476857245696);
INSERT INTO public.interactions VALUES (1589278476869828608);
INSERT INTO public.interactions VALUES (1589278476878217216);
INSERT INTO public.interactions VALUES (1589278476886605824);
INSERT INTO public.interactions VALUES (1589278476894994432);
INSERT INTO public.interactions VALUES (1589278476903383040);
INSERT INTO public.interactions VALUES (1589278489926696960);
INSERT INTO public.interactions VALUES (1589278489939279872);
INSERT INTO public.interactions VALUES (1589278489951862784);
INSERT INTO public.interactions VALUES (1589278489960251392);
INSERT INTO public.interactions VALUES (1589278489968640000);
INSERT INTO public.interactions VALUES (1589278464672792576);
INSERT INTO public.interactions VALUES (1589278464773455873);
INSERT INTO public.interactions VALUES (1589278464781844480);
INSERT INTO public.interactions VALUES (1589278464798621696);
INSERT INTO public.interactions VALUES (1589278464807010304);
INSERT INTO public.interactions VALUES (1589278464811204608);
INSERT INTO public.interactions VALUES (1589278464819593216);
INSERT INTO public.interactions VALUES (1589278464827981824);
INSERT INTO public.interactions VALUES (1589278465117388800);
INSERT INTO public.interactions VALUES (1589278465146748928);
INSERT INTO public.interactions VALUES (1589278465213857792);
INSERT INTO public.interactions VALUES (1589278466434400256);
INSERT INTO public.interactions VALUES (1589278468485414912);
INSERT INTO public.interactions VALUES (1589278468506386432);
INSERT INTO public.interactions VALUES (1589278468539940865);
INSERT INTO public.interactions VALUES (1589278468569300992);
INSERT INTO public.interactions VALUES (1589278468594466817);
INSERT INTO public.interactions VALUES (1589278468602855424);
INSERT INTO public.interactions VALUES (1589278468640604161);
INSERT INTO public.interactions VALUES (1589278468648992768);
INSERT INTO public.interactions VALUES (1589278468657381376);
INSERT INTO public.interactions VALUES (1589278468703518720);
INSERT INTO public.interactions VALUES (1589278468711907328);
INSERT INTO public.interactions VALUES (1589278468720295936);
INSERT INTO public.interactions VALUES (1589278468758044673);
INSERT INTO public.interactions VALUES (1589278468766433280);
INSERT INTO public.interactions VALUES (1589278468779016192);
INSERT INTO public.interactions VALUES (1589278468888068097);
INSERT INTO public.interactions VALUES (1589278468896456704);
INSERT INTO public.interactions VALUES (1589278468909039616);
INSERT INTO public.interactions VALUES (1589278469005508609);
INSERT INTO public.interactions VALUES (1589278469064228864);
INSERT INTO public.interactions VALUES (1589278469068423168);
INSERT INTO public.interactions VALUES (1589278469081006080);
INSERT INTO public.interactions VALUES (1589278469093588993);
INSERT INTO public.interactions VALUES (1589278469101977600);
INSERT INTO public.interactions VALUES (1589278469110366208);
INSERT INTO public.interactions VALUES (1589278469118754816);
INSERT INTO public.interactions VALUES (1589278469127143425);
INSERT INTO public.interactions VALUES (1589278469135532032);
INSERT INTO public.interactions VALUES (1589278469143920640);
INSERT INTO public.interactions VALUES (1589278469152309248);
INSERT INTO public.interactions VALUES (1589278469160697857);
INSERT INTO public.interactions VALUES (1589278469169086464);
INSERT INTO public.interactions VALUES (1589278469177475072);
INSERT INTO public.interactions VALUES (1589278469185863680);
INSERT INTO public.interactions VALUES (1589278469194252288);
INSERT INTO public.interactions VALUES (1589278469244583936);
INSERT INTO public.interactions VALUES (1589278469252972544);
INSERT INTO public.interactions VALUES (1589278469261361152);
INSERT INTO public.interactions VALUES (1589278469265555456);
INSERT INTO public.interactions VALUES (1589278469273944064);
INSERT INTO public.interactions VALUES (1589278469282332673);
INSERT INTO public.interactions VALUES (1589278469294915584);
INSERT INTO public.interactions VALUES (1589278469303304192);
INSERT INTO public.interactions VALUES (1589278469311692800);
INSERT INTO public.interactions VALUES (1589278469315887104);
INSERT INTO public.interactions VALUES (1589278469324275713);
INSERT INTO public.interactions VALUES (1589278469336858624);
INSERT INTO public.interactions VALUES (1589278469345247232);
INSERT INTO public.interactions VALUES (1589278469349441536);
INSERT INTO public.interactions VALUES (1589278469357830144);
INSERT INTO public.interactions VALUES (1589278469362024448);
INSERT INTO public.interactions VALUES (1589278469374607360);
INSERT INTO public.interactions VALUES (1589278469382995968);
INSERT INTO public.interactions VALUES (1589278469391384576);
INSERT INTO public.interactions VALUES (1589278469399773184);
INSERT INTO public.interactions VALUES (1589278469408161792);
INSERT INTO public.interactions VALUES (1589278469416550401);
INSERT INTO public.interactions VALUES (1589278469420744704);
INSERT INTO public.interactions VALUES (1589278469437521921);
INSERT INTO public.interactions VALUES (1589278469445910529);
INSERT INTO public.interactions VALUES (1589278469454299136);
INSERT INTO public.interactions VALUES (1589278469462687744);
INSERT INTO public.interactions VALUES (1589278469471076353);
INSERT INTO public.interactions VALUES (1589278469479464961);
INSERT INTO public.interactions VALUES (1589278469487853568);
INSERT INTO public.interactions VALUES (1589278469500436480);
INSERT INTO public.interactions VALUES (1589278469513019392);
INSERT INTO public.interactions VALUES (1589278469521408001);
INSERT INTO public.interactions VALUES (1589278469529796608);
INSERT INTO public.interactions VALUES (1589278469538185216);
INSERT INTO public.interactions VALUES (1589278469592711168);
INSERT INTO public.interactions VALUES (1589278469613682689);
INSERT INTO public.interactions VALUES (1589278469643042817);
INSERT INTO public.interactions VALUES (1589278469668208641);
INSERT INTO public.interactions VALUES (1589278469701763073);
INSERT INTO public.interactions VALUES (1589278469710151681);
INSERT INTO public.interactions VALUES (1589278469722734592);
INSERT INTO public.interactions VALUES (1589278469731123200);
INSERT INTO public.interactions VALUES (1589278469739511809);
INSERT INTO public.interactions VALUES (1589278469747900416);
INSERT INTO public.interactions VALUES (1589278469764677632);
INSERT INTO public.interactions VALUES (1589278469773066241);
INSERT INTO public.interactions VALUES (1589278469798232064);
INSERT INTO public.interactions VALUES (1589278469806620672);
INSERT INTO public.interactions VALUES (1589278469819203584);
INSERT INTO public.interactions VALUES (1589278469903089665);
INSERT INTO public.interactions VALUES (1589278469915672576);
INSERT INTO public.interactions VALUES (1589278469932449792);
INSERT INTO public.interactions VALUES (1589278469940838400);
INSERT INTO public.interactions VALUES (1589278470196690944);
INSERT INTO public.interactions VALUES (1589278470205079552);
INSERT INTO public.interactions VALUES (1589278470213468160);
INSERT INTO public.interactions VALUES (1589278470221856768);
INSERT INTO public.interactions VALUES (1589278470226051072);
INSERT INTO public.interactions VALUES (1589278470234439680);
INSERT INTO public.interactions VALUES (1589278470242828288);
INSERT INTO public.interactions VALUES (1589278470251216896);
INSERT INTO public.interactions VALUES (1589278470263799809);
INSERT INTO public.interactions VALUES (1589278470477709312);
INSERT INTO public.interactions VALUES (1589278470490292224);
INSERT INTO public.interactions VALUES (1589278470502875136);
INSERT INTO public.interactions VALUES (1589278470544818176);
INSERT INTO public.interactions VALUES (1589278470691618816);
INSERT INTO public.interactions VALUES (1589278470750339072);
INSERT INTO public.interactions VALUES (1589278470783893504);
INSERT INTO public.interactions VALUES (1589278470796476416);
INSERT INTO public.interactions VALUES (1589278470830030848);
INSERT INTO public.interactions VALUES (1589278470859390976);
INSERT INTO public.interactions VALUES (1589278470884556800);
INSERT INTO public.interactions VALUES (1589278470913916928);
INSERT INTO public.interactions VALUES (1589278470981025792);
INSERT INTO public.interactions VALUES (1589278471127826432);
INSERT INTO public.interactions VALUES (1589278471144603648);
INSERT INTO public.interactions VALUES (1589278471157186560);
INSERT INTO public.interactions VALUES (1589278471165575168);
INSERT INTO public.interactions VALUES (1589278471182352384);
INSERT INTO public.interactions VALUES (1589278471203323904);
INSERT INTO public.interactions VALUES (1589278471215906816);
INSERT INTO public.interactions VALUES (1589278471245266945);
INSERT INTO public.interactions VALUES (1589278471253655553);
INSERT INTO public.interactions VALUES (1589278471257849857);
INSERT INTO public.interactions VALUES (1589278476647530496);
INSERT INTO public.interactions VALUES (1589278476655919105);
INSERT INTO public.interactions VALUES (1589278489977028608);
INSERT INTO public.interactions VALUES (1589278489985417216);
INSERT INTO public.interactions VALUES (1589278521212010496);
INSERT INTO public.interactions VALUES (1589278521220399104);
INSERT INTO public.interactions VALUES (1589278521228787712);
INSERT INTO public.interactions VALUES (1589278521237176320);
INSERT INTO public.interactions VALUES (1589278521241370624);
INSERT INTO public.interactions VALUES (1589278521249759232);
INSERT INTO public.interactions VALUES (1589278521258147840);
INSERT INTO public.interactions VALUES (1589278521266536448);
INSERT INTO public.interactions VALUES (1589278521312673792);
INSERT INTO public.interactions VALUES (1589278527117590529);
INSERT INTO public.interactions VALUES (1589278527201476609);
INSERT INTO public.interactions VALUES (1589278527218253824);
INSERT INTO public.interactions VALUES (1589278527226642432);
INSERT INTO public.interactions VALUES (1589278527235031040);
INSERT INTO public.interactions VALUES (1589278527243419648);
INSERT INTO public.interactions VALUES (1589278527251808256);
INSERT INTO public.interactions VALUES (1589278527260196864);
INSERT INTO public.interactions VALUES (1589278527268585472);
INSERT INTO public.interactions VALUES (1589278527352471552);
INSERT INTO public.interactions VALUES (1589278527360860160);
INSERT INTO public.interactions VALUES (1589278527369248768);
INSERT INTO public.interactions VALUES (1589278527377637376);
INSERT INTO public.interactions VALUES (1589278527386025984);
INSERT INTO public.interactions VALUES (1589278527394414592);
INSERT INTO public.interactions VALUES (1589278527402803200);
INSERT INTO public.interactions VALUES (1589278527411191808);
INSERT INTO public.interactions VALUES (1589278527427969024);
INSERT INTO public.interactions VALUES (1589278527436357632);
INSERT INTO public.interactions VALUES (1589278527448940544);
INSERT INTO public.interactions VALUES (1589278527457329152);
INSERT INTO public.interactions VALUES (1589278527465717760);
INSERT INTO public.interactions VALUES (1589278527469912064);
INSERT INTO public.interactions VALUES (1589278536147927040);


--
-- Data for Name: move_counts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.move_counts VALUES (800, 282578884362753, 0, 1, 0);
INSERT INTO public.move_counts VALUES (805, 282578800149511, 3, 1, 0);
INSERT INTO public.move_counts VALUES (805, 282578800215812, 2, 1, 2);
INSERT INTO public.move_counts VALUES (805, 282578800281607, 3, 1, 0);
INSERT INTO public.move_counts VALUES (805, 282578800348932, 2, 1, 2);
INSERT INTO public.move_counts VALUES (800, 282578800148738, 7, 1, 2);
INSERT INTO public.move_counts VALUES (800, 282578867257601, 0, 1, 0);
INSERT INTO public.move_counts VALUES (800, 282578867519745, 0, 3, 2);
INSERT INTO public.move_counts VALUES (800, 564053776859395, 6, 1, 0);
INSERT INTO public.move_counts VALUES (800, 564053776859651, 1, 1, 2);
INSERT INTO public.move_counts VALUES (800, 845528753570564, 7, 1, 0);
INSERT INTO public.move_counts VALUES (800, 1127003730280967, 1, 1, 2);
INSERT INTO public.move_counts VALUES (800, 1127003730281487, 1, 1, 2);
INSERT INTO public.move_counts VALUES (800, 1971428660413192, 2, 1, 0);
INSERT INTO public.move_counts VALUES (800, 282578800148737, 1, 32, 62);
INSERT INTO public.move_counts VALUES (800, 282578800148737, 4, 6, 6);
INSERT INTO public.move_counts VALUES (800, 282578800148738, 2, 31, 0);
INSERT INTO public.move_counts VALUES (800, 282578800148995, 1, 31, 62);
INSERT INTO public.move_counts VALUES (800, 282578800149252, 2, 31, 0);
INSERT INTO public.move_counts VALUES (800, 282578800149511, 1, 31, 62);
INSERT INTO public.move_counts VALUES (800, 282578800150280, 2, 31, 0);
INSERT INTO public.move_counts VALUES (800, 282578800150543, 1, 31, 62);
INSERT INTO public.move_counts VALUES (800, 282578816925953, 4, 6, 6);
INSERT INTO public.move_counts VALUES (800, 282578867257601, 3, 5, 6);
INSERT INTO public.move_counts VALUES (800, 282578867519745, 2, 2, 4);
INSERT INTO public.move_counts VALUES (800, 282578867520769, 1, 1, 2);
INSERT INTO public.move_counts VALUES (800, 282578884100353, 3, 5, 4);
INSERT INTO public.move_counts VALUES (800, 282578884362753, 2, 1, 0);
INSERT INTO public.move_counts VALUES (800, 283678311908100, 7, 1, 0);
INSERT INTO public.move_counts VALUES (800, 284777823470083, 1, 1, 2);
INSERT INTO public.move_counts VALUES (800, 566252800180743, 0, 1, 2);
INSERT INTO public.move_counts VALUES (809, 282578800148737, 1, 1, 2);
INSERT INTO public.move_counts VALUES (809, 282578800148738, 2, 1, 0);
INSERT INTO public.move_counts VALUES (809, 282578800148995, 1, 1, 2);
INSERT INTO public.move_counts VALUES (809, 282578800149252, 2, 1, 0);
INSERT INTO public.move_counts VALUES (809, 282578800149511, 1, 1, 2);
INSERT INTO public.move_counts VALUES (809, 282578800150280, 2, 1, 0);
INSERT INTO public.move_counts VALUES (809, 282578800150543, 1, 1, 2);
INSERT INTO public.move_counts VALUES (810, 282578800148737, 1, 1, 2);
INSERT INTO public.move_counts VALUES (810, 282578800148738, 2, 1, 0);
INSERT INTO public.move_counts VALUES (810, 282578800148995, 1, 1, 2);
INSERT INTO public.move_counts VALUES (810, 282578800149252, 2, 1, 0);
INSERT INTO public.move_counts VALUES (810, 282578800149511, 1, 1, 2);
INSERT INTO public.move_counts VALUES (810, 282578800150280, 2, 1, 0);
INSERT INTO public.move_counts VALUES (810, 282578800150543, 1, 1, 2);
INSERT INTO public.move_counts VALUES (805, 282578800148737, 1, 2, 2);
INSERT INTO public.move_counts VALUES (805, 282578800148738, 2, 2, 2);
INSERT INTO public.move_counts VALUES (805, 282578800148995, 1, 2, 2);
INSERT INTO public.move_counts VALUES (805, 282578800149252, 2, 2, 2);
INSERT INTO public.move_counts VALUES (805, 282578800149511, 1, 1, 2);
INSERT INTO public.move_counts VALUES (805, 282578800150280, 2, 1, 0);
INSERT INTO public.move_counts VALUES (805, 282578800150543, 1, 1, 2);
INSERT INTO public.move_counts VALUES (808, 282578800148737, 1, 4, 8);
INSERT INTO public.move_counts VALUES (808, 282578800148738, 2, 4, 0);
INSERT INTO public.move_counts VALUES (808, 282578800148995, 1, 4, 8);
INSERT INTO public.move_counts VALUES (808, 282578800149252, 2, 4, 0);
INSERT INTO public.move_counts VALUES (808, 282578800149511, 1, 4, 8);
INSERT INTO public.move_counts VALUES (808, 282578800150280, 2, 4, 0);
INSERT INTO public.move_counts VALUES (808, 282578800150543, 1, 4, 8);


--
-- Data for Name: owed_boards; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.owed_boards VALUES (886171005997629944, 1798983926889);


--
-- Data for Name: prefs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prefs VALUES (1200000000000000185, '{"shapes":false,"theme":"fruit","pings":"invites","refuses_challenges":false}');
INSERT INTO public.prefs VALUES (1200000000000000186, '{"shapes":false,"theme":"night","pings":"never","refuses_challenges":false}');
INSERT INTO public.prefs VALUES (1200000000000000188, '{"shapes":true,"theme":"classic","pings":"turns","refuses_challenges":true}');
INSERT INTO public.prefs VALUES (1200000000000000189, '{"shapes":false,"theme":"animals","pings":"invites","refuses_challenges":false}');


--
-- Data for Name: profiles; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.profiles VALUES (1200000000000000003, 800, 'Player 2', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000004, 800, 'Player 3', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000006, 800, 'Player 5', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000007, 800, 'Player 6', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000009, 800, 'Player 8', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000010, 800, 'Player 9', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000012, 800, 'Player 11', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000013, 800, 'Player 12', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000015, 800, 'Player 14', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000016, 800, 'Player 15', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000018, 800, 'Player 17', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000019, 800, 'Player 18', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000021, 800, 'Player 20', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000022, 800, 'Player 21', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000023, 800, 'Player 22', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000024, 800, 'Player 23', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000025, 800, 'Player 24', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000027, 800, 'Player 26', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000028, 800, 'Player 27', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000029, 800, 'Player 28', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000030, 800, 'Player 29', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000031, 800, 'Player 30', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000032, 800, 'Player 31', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000034, 800, 'Player 33', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000035, 800, 'Player 34', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000036, 800, 'Player 35', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000038, 805, 'Player 37', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000039, 805, 'Player 38', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000041, 800, 'Player 40', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000044, 800, 'Player 43', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000045, 800, 'Player 44', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000047, 800, 'Player 46', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000048, 800, 'Player 47', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000050, 800, 'Player 49', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000051, 800, 'Player 50', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000053, 800, 'Player 52', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000054, 800, 'Player 53', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000056, 800, 'Player 55', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000062, 800, 'Player 61', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000063, 800, 'Player 62', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000064, 800, 'Player 63', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000065, 800, 'Player 64', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000068, 800, 'Player 67', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000069, 800, 'Player 68', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000070, 800, 'Player 69', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000072, 800, 'Player 71', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000073, 800, 'Player 72', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000074, 800, 'Player 73', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000076, 800, 'Player 75', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000077, 800, 'Player 76', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000078, 800, 'Player 77', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000080, 800, 'Player 79', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000082, 800, 'Player 81', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000083, 800, 'Player 82', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000085, 800, 'Player 84', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000086, 800, 'Player 85', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000088, 800, 'Player 87', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000089, 800, 'Player 88', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000091, 800, 'Player 90', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000092, 800, 'Player 91', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000094, 800, 'Player 93', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000097, 800, 'Player 96', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000100, 800, 'Player 99', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000101, 800, 'Player 100', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000103, 800, 'Player 102', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000104, 800, 'Player 103', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000106, 800, 'Player 105', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000107, 800, 'Player 106', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000109, 800, 'Player 108', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000110, 800, 'Player 109', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000113, 800, 'Player 112', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000115, 800, 'Player 114', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000116, 800, 'Player 115', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000118, 800, 'Player 117', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000119, 800, 'Player 118', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000121, 800, 'Player 120', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000122, 800, 'Player 121', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000124, 800, 'Player 123', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000125, 800, 'Player 124', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000127, 800, 'Player 126', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000129, 809, 'Player 128', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000130, 809, 'Player 129', 'en-US', 1);
INSERT INTO public.profiles VALUES (1200000000000000132, 800, 'Player 131', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000133, 800, 'Player 132', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000143, 800, 'Player 142', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000146, 800, 'Player 145', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000149, 800, 'Player 148', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000152, 800, 'Player 151', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000155, 800, 'Player 154', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000158, 800, 'Player 157', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000161, 800, 'Player 160', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000163, 800, 'Player 162', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000164, 800, 'Player 163', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000167, 800, 'Player 166', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000168, 800, 'Player 167', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000170, 800, 'Player 169', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000171, 800, 'Player 170', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000173, 800, 'Player 172', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000174, 800, 'Player 173', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000176, 800, 'Player 175', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000177, 800, 'Player 176', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000179, 800, 'Player 178', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000180, 800, 'Player 179', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000182, 800, 'Player 181', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000183, 800, 'Player 182', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000185, 800, 'Player 184', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000186, 800, 'Player 185', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000188, 800, 'Player 187', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000189, 800, 'Player 188', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000191, 800, 'Player 190', 'es-ES', 0);
INSERT INTO public.profiles VALUES (1200000000000000192, 800, 'Player 191', 'es-ES', 0);
INSERT INTO public.profiles VALUES (1200000000000000305, 810, 'Player 304', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000306, 810, 'Player 305', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000194, 800, 'Player 193', 'fr', 0);
INSERT INTO public.profiles VALUES (1200000000000000195, 800, 'Player 194', 'fr', 0);
INSERT INTO public.profiles VALUES (1200000000000000197, 800, 'Player 196', 'ja', 0);
INSERT INTO public.profiles VALUES (1200000000000000198, 800, 'Player 197', 'ja', 0);
INSERT INTO public.profiles VALUES (1200000000000000200, 800, 'Player 199', 'pt-BR', 0);
INSERT INTO public.profiles VALUES (1200000000000000201, 800, 'Player 200', 'pt-BR', 0);
INSERT INTO public.profiles VALUES (1200000000000000203, 800, 'Player 202', 'ru', 0);
INSERT INTO public.profiles VALUES (1200000000000000204, 800, 'Player 203', 'ru', 0);
INSERT INTO public.profiles VALUES (1200000000000000206, 800, 'Player 205', 'de', 0);
INSERT INTO public.profiles VALUES (1200000000000000219, 800, 'Player 218', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000221, 800, 'Player 220', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000244, 800, 'Player 243', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000258, 800, 'Player 257', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000262, 800, 'Player 261', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000274, 800, 'Player 273', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000276, 800, 'Player 275', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000279, 800, 'Player 278', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000280, 800, 'Player 279', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000286, 800, 'Player 285', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000288, 806, 'Player 287', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000290, 807, 'Player 289', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000207, 800, 'Player 206', 'de', 0);
INSERT INTO public.profiles VALUES (1200000000000000209, 800, 'Player 208', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000210, 800, 'Player 209', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000212, 800, 'Player 211', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000213, 800, 'Player 212', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000215, 800, 'Player 214', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000216, 800, 'Player 215', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000218, 800, 'Player 217', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000222, 800, 'Player 221', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000224, 800, 'Player 223', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000225, 800, 'Player 224', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000227, 800, 'Player 226', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000228, 800, 'Player 227', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000230, 800, 'Player 229', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000231, 800, 'Player 230', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000233, 800, 'Player 232', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000234, 800, 'Player 233', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000236, 800, 'Player 235', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000237, 800, 'Player 236', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000239, 800, 'Player 238', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000240, 800, 'Player 239', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000242, 800, 'Player 241', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000243, 800, 'Player 242', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000260, 800, 'Player 259', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000270, 804, 'Player 269', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000271, 804, 'Player 270', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000273, 800, 'Player 272', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000277, 800, 'Player 276', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000282, 800, 'Player 281', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000285, 800, 'Player 284', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000292, 806, 'Player 291', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000294, 807, 'Player 293', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000296, 806, 'Player 295', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000298, 807, 'Player 297', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000308, 800, 'Player 307', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000309, 800, 'Player 308', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000315, 806, 'Player 314', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000317, 807, 'Player 316', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000323, 808, 'Player 322', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000332, 800, 'Player 331', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000312, 805, 'Player 311', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000313, 805, 'Player 312', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000319, 806, 'Player 318', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000321, 807, 'Player 320', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000324, 808, 'Player 323', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000326, 800, 'Player 325', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000327, 800, 'Player 326', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000329, 800, 'Player 328', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000330, 800, 'Player 329', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000333, 800, 'Player 332', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000335, 800, 'Player 334', 'en-US', 0);
INSERT INTO public.profiles VALUES (1200000000000000336, 800, 'Player 335', 'en-US', 0);


--
-- Data for Name: puzzle_ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.puzzle_ratings VALUES (282751018272259, 1, 1047, '{"puzzle":"101291a010603","games":1,"rating":{"value":1047441,"deviation":144612,"volatility":60000,"at":1798897380527}}');
INSERT INTO public.puzzle_ratings VALUES (294686920747778, 1, 853, '{"puzzle":"10c04253b2b02","games":1,"rating":{"value":853467,"deviation":144695,"volatility":59999,"at":1798983913447}}');
INSERT INTO public.puzzle_ratings VALUES (564274068784386, 1, 2206, '{"puzzle":"201344b6d0502","games":1,"rating":{"value":2205853,"deviation":150081,"volatility":60000,"at":1798983913454}}');
INSERT INTO public.puzzle_ratings VALUES (282768535327237, 1, 1384, '{"puzzle":"1012d2e1a1205","games":1,"rating":{"value":1384238,"deviation":144312,"volatility":59999,"at":1798983913460}}');
INSERT INTO public.puzzle_ratings VALUES (282618159498753, 1, 1237, '{"puzzle":"1010a2b010601","games":1,"rating":{"value":1236720,"deviation":144014,"volatility":60003,"at":1798983913709}}');
INSERT INTO public.puzzle_ratings VALUES (310316554793732, 1, 793, '{"puzzle":"11a3b34043304","games":1,"rating":{"value":792990,"deviation":145054,"volatility":59999,"at":1798983913717}}');
INSERT INTO public.puzzle_ratings VALUES (848829053471238, 1, 647, '{"puzzle":"304016a350a06","games":1,"rating":{"value":647217,"deviation":146268,"volatility":59999,"at":1798983913762}}');
INSERT INTO public.puzzle_ratings VALUES (282604922470915, 3, 1315, '{"puzzle":"1010716040203","games":3,"rating":{"value":1314908,"deviation":135963,"volatility":59998,"at":1798983914152}}');


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ratings VALUES (1200000000000000003, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000003","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897366222},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897366222],[1,1662,1798897366222]]}');
INSERT INTO public.ratings VALUES (1200000000000000004, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000004","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897366222},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897366222],[1,1338,1798897366222]]}');
INSERT INTO public.ratings VALUES (1200000000000000006, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000006","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897366238},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897366238],[1,1662,1798897366238]]}');
INSERT INTO public.ratings VALUES (1200000000000000007, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000007","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897366238},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897366238],[1,1338,1798897366238]]}');
INSERT INTO public.ratings VALUES (1200000000000000009, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000009","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897366256},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897366256],[1,1662,1798897366256]]}');
INSERT INTO public.ratings VALUES (1200000000000000010, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000010","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897366256},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897366256],[1,1338,1798897366256]]}');
INSERT INTO public.ratings VALUES (1200000000000000012, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000012","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897366275},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897366275],[1,1662,1798897366275]]}');
INSERT INTO public.ratings VALUES (1200000000000000013, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000013","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897366275},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897366275],[1,1338,1798897366275]]}');
INSERT INTO public.ratings VALUES (1200000000000000015, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000015","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897366291},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897366291],[1,1662,1798897366291]]}');
INSERT INTO public.ratings VALUES (1200000000000000016, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000016","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897366291},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897366291],[1,1338,1798897366291]]}');
INSERT INTO public.ratings VALUES (1200000000000000018, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000018","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897366308},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897366308],[1,1662,1798897366308]]}');
INSERT INTO public.ratings VALUES (1200000000000000019, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000019","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897366308},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897366308],[1,1338,1798897366308]]}');
INSERT INTO public.ratings VALUES (1200000000000000003, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000003","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897366328},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897366328],[1,1338,1798897366328]]}');
INSERT INTO public.ratings VALUES (1200000000000000004, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000004","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897366328},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897366328],[1,1662,1798897366328]]}');
INSERT INTO public.ratings VALUES (1200000000000000023, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000023","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897378078},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897378078],[1,1662,1798897378078]]}');
INSERT INTO public.ratings VALUES (1200000000000000025, 800, 2, 1, 1500000, 0, '{"guild":"800","season":2,"player":"1200000000000000025","games":1,"rating":{"value":1500000,"deviation":290319,"volatility":59999,"at":1798897378112},"record":{"red":{"wins":0,"draws":1,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798897378112],[1,1500,1798897378112]]}');
INSERT INTO public.ratings VALUES (1200000000000000027, 800, 2, 1, 1500000, 0, '{"guild":"800","season":2,"player":"1200000000000000027","games":1,"rating":{"value":1500000,"deviation":290319,"volatility":59999,"at":1798897378112},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":1,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798897378112],[1,1500,1798897378112]]}');
INSERT INTO public.ratings VALUES (1200000000000000038, 805, 1, 1, 1662311, 0, '{"guild":"805","season":1,"player":"1200000000000000038","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897380323},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":1,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897380323],[1,1662,1798897380323]]}');
INSERT INTO public.ratings VALUES (1200000000000000039, 805, 1, 1, 1337689, 0, '{"guild":"805","season":1,"player":"1200000000000000039","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897380323},"record":{"red":{"wins":0,"draws":0,"losses":1},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798897380323],[1,1338,1798897380323]]}');
INSERT INTO public.ratings VALUES (1200000000000000044, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000044","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798897380369},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798897380369],[1,1662,1798897380369]]}');
INSERT INTO public.ratings VALUES (1200000000000000045, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000045","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798897380369},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897380369],[1,1338,1798897380369]]}');
INSERT INTO public.ratings VALUES (1200000000000000047, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000047","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983840799},"record":{"red":{"wins":0,"draws":0,"losses":1},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798983840799],[1,1338,1798983840799]]}');
INSERT INTO public.ratings VALUES (1200000000000000048, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000048","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983840799},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":1,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983840799],[1,1662,1798983840799]]}');
INSERT INTO public.ratings VALUES (1200000000000000050, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000050","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983840804},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983840804],[1,1662,1798983840804]]}');
INSERT INTO public.ratings VALUES (1200000000000000051, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000051","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983840804},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983840804],[1,1338,1798983840804]]}');
INSERT INTO public.ratings VALUES (1200000000000000028, 800, 2, 2, 1207962, 0, '{"guild":"800","season":2,"player":"1200000000000000028","games":2,"rating":{"value":1207962,"deviation":247599,"volatility":60000,"at":1798983851471},"record":{"red":{"wins":0,"draws":0,"losses":1},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798897378096],[1,1338,1798897378096],[2,1208,1798983851471]]}');
INSERT INTO public.ratings VALUES (1200000000000000031, 800, 2, 2, 1467416, 0, '{"guild":"800","season":2,"player":"1200000000000000031","games":2,"rating":{"value":1467416,"deviation":247599,"volatility":60000,"at":1798983851471},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":1,"best_streak":1,"history":[[0,1500,1798897378078],[1,1338,1798897378078],[2,1467,1798983851471]]}');
INSERT INTO public.ratings VALUES (1200000000000000022, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000022","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983851485},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983851485],[1,1338,1798983851485]]}');
INSERT INTO public.ratings VALUES (1200000000000000029, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000029","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983851485},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983851485],[1,1662,1798983851485]]}');
INSERT INTO public.ratings VALUES (1200000000000000030, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000030","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983851499},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983851499],[1,1662,1798983851499]]}');
INSERT INTO public.ratings VALUES (1200000000000000032, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000032","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983851499},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983851499],[1,1338,1798983851499]]}');
INSERT INTO public.ratings VALUES (1200000000000000062, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000062","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983881374},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983881374],[1,1338,1798983881374]]}');
INSERT INTO public.ratings VALUES (1200000000000000065, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000065","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983881374},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983881374],[1,1662,1798983881374]]}');
INSERT INTO public.ratings VALUES (1200000000000000063, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000063","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983881388},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983881388],[1,1662,1798983881388]]}');
INSERT INTO public.ratings VALUES (1200000000000000064, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000064","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983881388},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983881388],[1,1338,1798983881388]]}');
INSERT INTO public.ratings VALUES (1200000000000000082, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000082","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983882808},"record":{"red":{"wins":0,"draws":0,"losses":1},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798983882808],[1,1338,1798983882808]]}');
INSERT INTO public.ratings VALUES (1200000000000000083, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000083","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983882808},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":1,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983882808],[1,1662,1798983882808]]}');
INSERT INTO public.ratings VALUES (1200000000000000121, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000121","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983883000},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983883000],[1,1662,1798983883000]]}');
INSERT INTO public.ratings VALUES (1200000000000000122, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000122","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983883000},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983883000],[1,1338,1798983883000]]}');
INSERT INTO public.ratings VALUES (1200000000000000124, 800, 2, 10, 1477148, 0, '{"guild":"800","season":2,"player":"1200000000000000124","games":10,"rating":{"value":1477148,"deviation":128776,"volatility":60008,"at":1798983883184},"record":{"red":{"wins":5,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":5}},"streak":0,"best_streak":1,"history":[[0,1500,1798983883031],[1,1662,1798983883031],[2,1433,1798983883046],[3,1582,1798983883062],[4,1449,1798983883078],[5,1551,1798983883095],[6,1463,1798983883112],[7,1536,1798983883129],[8,1471,1798983883149],[9,1527,1798983883166],[10,1477,1798983883184]]}');
INSERT INTO public.ratings VALUES (1200000000000000125, 800, 2, 10, 1522852, 0, '{"guild":"800","season":2,"player":"1200000000000000125","games":10,"rating":{"value":1522852,"deviation":128776,"volatility":60008,"at":1798983883184},"record":{"red":{"wins":5,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":5}},"streak":1,"best_streak":1,"history":[[0,1500,1798983883031],[1,1338,1798983883031],[2,1567,1798983883046],[3,1418,1798983883062],[4,1551,1798983883078],[5,1449,1798983883095],[6,1537,1798983883112],[7,1464,1798983883129],[8,1529,1798983883149],[9,1473,1798983883166],[10,1523,1798983883184]]}');
INSERT INTO public.ratings VALUES (1200000000000000085, 800, 2, 1, 1500000, 0, '{"guild":"800","season":2,"player":"1200000000000000085","games":1,"rating":{"value":1500000,"deviation":290319,"volatility":59999,"at":1798983882823},"record":{"red":{"wins":0,"draws":1,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798983882823],[1,1500,1798983882823]]}');
INSERT INTO public.ratings VALUES (1200000000000000086, 800, 2, 1, 1500000, 0, '{"guild":"800","season":2,"player":"1200000000000000086","games":1,"rating":{"value":1500000,"deviation":290319,"volatility":59999,"at":1798983882823},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":1,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798983882823],[1,1500,1798983882823]]}');
INSERT INTO public.ratings VALUES (1200000000000000109, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000109","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983882922},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983882922],[1,1662,1798983882922]]}');
INSERT INTO public.ratings VALUES (1200000000000000110, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000110","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983882922},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983882922],[1,1338,1798983882922]]}');
INSERT INTO public.ratings VALUES (1200000000000000113, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000113","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983882943},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983882943],[1,1338,1798983882943]]}');
INSERT INTO public.ratings VALUES (1200000000000000129, 809, 1, 1, 1662311, 0, '{"guild":"809","season":1,"player":"1200000000000000129","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983913361},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983913361],[1,1662,1798983913361]]}');
INSERT INTO public.ratings VALUES (1200000000000000130, 809, 1, 1, 1337689, 0, '{"guild":"809","season":1,"player":"1200000000000000130","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983913361},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983913361],[1,1338,1798983913361]]}');
INSERT INTO public.ratings VALUES (1200000000000000273, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000273","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983914586},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983914586],[1,1662,1798983914586]]}');
INSERT INTO public.ratings VALUES (1200000000000000274, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000274","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983914586},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983914586],[1,1338,1798983914586]]}');
INSERT INTO public.ratings VALUES (1200000000000000305, 810, 1, 1, 1662311, 0, '{"guild":"810","season":1,"player":"1200000000000000305","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983916241},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983916241],[1,1662,1798983916241]]}');
INSERT INTO public.ratings VALUES (1200000000000000306, 810, 1, 1, 1337689, 0, '{"guild":"810","season":1,"player":"1200000000000000306","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983916241},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983916241],[1,1338,1798983916241]]}');
INSERT INTO public.ratings VALUES (1200000000000000312, 805, 1, 1, 1662311, 0, '{"guild":"805","season":1,"player":"1200000000000000312","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983919379},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983919379],[1,1662,1798983919379]]}');
INSERT INTO public.ratings VALUES (1200000000000000313, 805, 1, 1, 1337689, 0, '{"guild":"805","season":1,"player":"1200000000000000313","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983919379},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983919379],[1,1338,1798983919379]]}');
INSERT INTO public.ratings VALUES (1200000000000000292, 0, 1, 1, 1662311, 0, '{"guild":null,"season":1,"player":"1200000000000000292","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983914827},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983914827],[1,1662,1798983914827]]}');
INSERT INTO public.ratings VALUES (1200000000000000294, 0, 1, 1, 1337689, 0, '{"guild":null,"season":1,"player":"1200000000000000294","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983914827},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983914827],[1,1338,1798983914827]]}');
INSERT INTO public.ratings VALUES (1200000000000000296, 0, 1, 1, 1662311, 0, '{"guild":null,"season":1,"player":"1200000000000000296","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798983914904},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798983914904],[1,1662,1798983914904]]}');
INSERT INTO public.ratings VALUES (1200000000000000298, 0, 1, 1, 1337689, 0, '{"guild":null,"season":1,"player":"1200000000000000298","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798983914904},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798983914904],[1,1338,1798983914904]]}');


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES ('4455667', '[[1,1,null],[-1,-1,null],[-2,1,4],[-18,2,3],[18,18,null],[-18,-18,null],[18,18,null]]');
INSERT INTO public.reviews VALUES ('126317', '[[-2,1,null],[2,2,null],[-2,-2,null],[0,2,5],[-3,0,5],[-1,3,5]]');


--
-- Data for Name: solvers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.solvers VALUES (1200000000000000135, 4, '{"player":"1200000000000000135","version":4,"rating":{"value":1235974,"deviation":205185,"volatility":60001,"at":1798983913709},"last":{"puzzle":"1010a2b010601","points":1310,"change":{"from":1065,"to":1236,"provisional":true}},"best_streak":0,"streak":{"solved":0,"puzzle":null,"points":0,"has_skipped":false,"is_over":false}}');
INSERT INTO public.solvers VALUES (1200000000000000137, 1, '{"player":"1200000000000000137","version":1,"rating":{"value":1107510,"deviation":270930,"volatility":59999,"at":1798983913717},"last":{"puzzle":"11a3b34043304","points":820,"change":{"from":1000,"to":1108,"provisional":true}},"best_streak":0,"streak":{"solved":0,"puzzle":null,"points":0,"has_skipped":false,"is_over":false}}');
INSERT INTO public.solvers VALUES (1200000000000000138, 3, '{"player":"1200000000000000138","version":3,"rating":{"value":1066924,"deviation":293806,"volatility":59999,"at":1798983913762},"last":{"puzzle":"304016a350a06","points":665,"change":{"from":1000,"to":1067,"provisional":true}},"best_streak":1,"streak":{"solved":1,"puzzle":"2030b0b020502","points":720,"has_skipped":false,"is_over":false}}');
INSERT INTO public.solvers VALUES (1200000000000000058, 2, '{"player":"1200000000000000058","version":2,"rating":{"value":1103898,"deviation":217109,"volatility":59999,"at":1798983913801},"last":{"puzzle":"1010716040203","points":1235,"change":{"from":1222,"to":1104,"provisional":true}},"best_streak":0,"streak":{"solved":0,"puzzle":null,"points":0,"has_skipped":false,"is_over":false}}');
INSERT INTO public.solvers VALUES (1200000000000000141, 1, '{"player":"1200000000000000141","version":1,"rating":{"value":920136,"deviation":284473,"volatility":59999,"at":1798983914147},"last":{"puzzle":"1010716040203","points":1279,"change":{"from":1000,"to":920,"provisional":true}},"best_streak":0,"streak":{"solved":0,"puzzle":null,"points":0,"has_skipped":false,"is_over":false}}');
INSERT INTO public.solvers VALUES (1200000000000000140, 1, '{"player":"1200000000000000140","version":1,"rating":{"value":925012,"deviation":287305,"volatility":59999,"at":1798983914152},"last":{"puzzle":"1010716040203","points":1298,"change":{"from":1000,"to":925,"provisional":true}},"best_streak":0,"streak":{"solved":0,"puzzle":null,"points":0,"has_skipped":false,"is_over":false}}');


--
-- Data for Name: threads; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.threads VALUES (1588915460361945088, 800, 1200000000000000020, 1798983851517);
INSERT INTO public.threads VALUES (1589278469781454848, 804, 1200000000000000269, 1798983914562);


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tournaments VALUES (1106267737454115111, 800, 1200000000000000033, 1798897378120, 8, 1200000000000000034, 'cancelled', 1, NULL, '{"id":"f5a40a55d6d7927","guild":"800","channel":"1200000000000000033","version":8,"host":"1200000000000000034","format":{"name":null,"system":"swiss","rounds":2,"pace":"30s"},"stage":"cancelled","created_at":1798897378120,"entrants":[{"player":"1200000000000000036","withdrawn":false},{"player":"1200000000000000034","withdrawn":false},{"player":"1200000000000000035","withdrawn":false}],"rounds":[{"paired_at":1798897378136,"pairs":[{"seats":{"red":0,"yellow":2},"game":"9c09b4960353106","finish":null}],"bye":1}],"announced":1,"card":"1588915509657600000","started_at":1798897378135}', NULL, NULL, '');
INSERT INTO public.tournaments VALUES (919693918800294715, 800, 1200000000000000020, 1798897366338, 22, 1200000000000000021, 'running', 2, NULL, '{"id":"cc368bf142db33b","guild":"800","channel":"1200000000000000020","version":22,"host":"1200000000000000021","format":{"name":"Winter cup","system":"swiss","rounds":3,"pace":"1d"},"stage":"running","created_at":1798897366338,"entrants":[{"player":"1200000000000000023","withdrawn":false,"has_moved":true},{"player":"1200000000000000031","withdrawn":false,"has_moved":true},{"player":"1200000000000000028","withdrawn":false,"has_moved":true},{"player":null,"withdrawn":true,"has_moved":true},{"player":"1200000000000000025","withdrawn":false,"has_moved":true},{"player":"1200000000000000027","withdrawn":false,"has_moved":true},{"player":"1200000000000000022","withdrawn":false},{"player":"1200000000000000030","withdrawn":false},{"player":"1200000000000000024","withdrawn":true},{"player":"1200000000000000029","withdrawn":false},{"player":"1200000000000000032","withdrawn":false},{"player":"1200000000000000021","withdrawn":false}],"rounds":[{"paired_at":1798897366373,"pairs":[{"seats":{"red":0,"yellow":1},"game":"29f7ca279bf0801","finish":{"played":{"win":"red"}}},{"seats":{"red":2,"yellow":3},"game":"c39c7877b8e7b09","finish":{"played":{"win":"yellow"}}},{"seats":{"red":4,"yellow":5},"game":"8c8bb5d3b008621","finish":{"played":"draw"}},{"seats":{"red":6,"yellow":7},"game":"fbec2911eb40654","finish":"void"},{"seats":{"red":8,"yellow":9},"game":"e789b5f797e8585","finish":{"played":{"win":"yellow"}}},{"seats":{"red":10,"yellow":11},"game":"c7797627c203ee","finish":{"absent":"red"}}],"bye":null},{"paired_at":1798983840808,"pairs":[{"seats":{"red":5,"yellow":0},"game":"c209bbb10cc7451","finish":null},{"seats":{"red":3,"yellow":4},"game":"cdf617ab8b0eae8","finish":null},{"seats":{"red":1,"yellow":2},"game":"c0e09d910dd223b","finish":null},{"seats":{"red":9,"yellow":6},"game":"aff72c6c6e3c101","finish":null},{"seats":{"red":7,"yellow":10},"game":"fe74bf62371863a","finish":null}],"bye":11}],"announced":2,"card":"1588915460231921664","started_at":1798897366370,"thread":"1588915460361945088","bot":{"threads":true,"events":false}}', 1588915460361945088, NULL, '');
INSERT INTO public.tournaments VALUES (579828769255358844, 805, 1200000000000000037, 1798897378157, 10, 1200000000000000038, 'finished', 0, NULL, '{"id":"80bf7318e04817c","guild":"805","channel":"1200000000000000037","version":10,"host":"1200000000000000038","format":{"name":"Game night","system":{"arena":{"minutes":5}},"rounds":null,"pace":"5m"},"stage":"finished","created_at":1798897378157,"entrants":[{"player":"1200000000000000039","withdrawn":false,"paused":true,"has_moved":true},{"player":"1200000000000000038","withdrawn":false,"has_moved":true}],"rounds":[],"announced":2,"card":"1588915509804400640","schedule":{"starts_at":1798898578157,"series":{"id":"dd16903894f32a8","repeat":"weekly","zone":"Asia/Tokyo","first_at":1798898578157,"rounds":null,"empty_in_a_row":0},"assumes_utc":false,"needs_card":false,"needs_reminder":true,"is_listed":false},"started_at":1798897378166,"finished_at":1798897678166,"arena":{"tallies":[{"points":0,"wins_in_a_row":0,"opponents":{"1":1},"last_opponent":1,"colours":{"balance":1,"last":1},"free_since":1798897380323},{"points":2,"wins_in_a_row":1,"opponents":{"0":1},"last_opponent":0,"colours":{"balance":-1,"last":-1},"free_since":1798897380323}],"pairs":[]},"bot":{"threads":true,"events":false}}', NULL, 995692456535077544, '{"id":"80bf7318e04817c","series":"dd16903894f32a8","name":"Game night","date":1798897678166,"winners":["1200000000000000038"],"scores":[["1200000000000000038",4],["1200000000000000039",0]]}');
INSERT INTO public.tournaments VALUES (981096604419249761, 805, 1200000000000000037, 1798983840538, 2, 1200000000000000038, 'open', 0, 1799503078157, '{"id":"d9d8e29e4c05661","guild":"805","channel":"1200000000000000037","version":2,"host":"1200000000000000038","format":{"name":"Game night","system":{"arena":{"minutes":5}},"rounds":null,"pace":"5m"},"stage":"open","created_at":1798983840538,"entrants":[{"player":"1200000000000000038","withdrawn":false}],"rounds":[],"announced":0,"card":"1589278321433116672","schedule":{"starts_at":1799503378157,"series":{"id":"dd16903894f32a8","repeat":"weekly","zone":"Asia/Tokyo","first_at":1798898578157,"rounds":null,"empty_in_a_row":0},"assumes_utc":false,"needs_card":false,"needs_reminder":true,"is_listed":false},"bot":{"threads":true,"events":false},"has_past":true}', NULL, 995692456535077544, '');
INSERT INTO public.tournaments VALUES (669519132075475791, 805, 1200000000000000310, 1798983917216, 8, 1200000000000000312, 'running', 0, 1798983937280, '{"id":"94a9c1a75afc34f","guild":"805","channel":"1200000000000000310","version":8,"host":"1200000000000000312","format":{"name":"Long night","system":{"arena":{"minutes":180}},"rounds":null,"pace":"5m"},"stage":"running","created_at":1798983917216,"entrants":[{"player":"1200000000000000312","withdrawn":false,"has_moved":true},{"player":"1200000000000000313","withdrawn":false,"has_moved":true}],"rounds":[],"announced":1,"card":"1589278480934109184","started_at":1798983917233,"arena":{"tallies":[{"points":2,"wins_in_a_row":1,"opponents":{"1":1},"last_opponent":1,"colours":{"balance":0,"last":-1},"free_since":1798983919379},{"points":0,"wins_in_a_row":0,"opponents":{"0":1},"last_opponent":0,"colours":{"balance":0,"last":1},"free_since":1798983919379}],"pairs":[{"seats":{"red":1,"yellow":0},"game":"26f0e09d0d2035c","finish":null}]},"bot":{"threads":true,"events":false}}', NULL, NULL, '');
INSERT INTO public.tournaments VALUES (1003189393352576450, 800, 1200000000000000061, 1798983879221, 10, 1200000000000000062, 'finished', 1, NULL, '{"id":"dec0b7029384dc2","guild":"800","channel":"1200000000000000061","version":10,"host":"1200000000000000062","format":{"name":null,"system":"swiss","rounds":1,"pace":"3+2"},"stage":"finished","created_at":1798983879221,"entrants":[{"player":"1200000000000000063","withdrawn":false,"has_moved":true},{"player":"1200000000000000064","withdrawn":false,"has_moved":true},{"player":"1200000000000000065","withdrawn":false,"has_moved":true},{"player":"1200000000000000062","withdrawn":false,"has_moved":true}],"rounds":[{"paired_at":1798983879235,"pairs":[{"seats":{"red":0,"yellow":1},"game":"682e319a89daf5c","finish":{"played":{"win":"red"}}},{"seats":{"red":2,"yellow":3},"game":"2c9ae1727958473","finish":{"played":{"win":"red"}}}],"bye":null}],"announced":2,"card":"1589278321558945792","started_at":1798983879234,"finished_at":1798983881391,"bot":{"threads":true,"events":false}}', NULL, NULL, '{"id":"dec0b7029384dc2","series":null,"name":null,"date":1798983881391,"winners":["1200000000000000063","1200000000000000065"],"scores":[["1200000000000000063",2],["1200000000000000065",2],["1200000000000000064",0],["1200000000000000062",0]]}');
INSERT INTO public.tournaments VALUES (1001006416793083285, 800, 1200000000000000114, 1798983882953, 2, NULL, 'cancelled', 0, NULL, '{"id":"de44a0852d69d95","guild":"800","channel":"1200000000000000114","version":2,"host":null,"format":{"name":null,"system":"swiss","rounds":null,"pace":"5m"},"stage":"cancelled","created_at":1798983882953,"entrants":[],"rounds":[],"announced":0,"card":"1589278337216282624","bot":{"threads":true,"events":false}}', NULL, NULL, '');
INSERT INTO public.tournaments VALUES (70593403995317018, 800, 1200000000000000071, 1798983882767, 4, 1200000000000000072, 'open', 0, 1799588682767, '{"id":"facc53b0a0631a","guild":"800","channel":"1200000000000000071","version":4,"host":"1200000000000000072","format":{"name":null,"system":"swiss","rounds":null,"pace":"5m"},"stage":"open","created_at":1798983882767,"entrants":[{"player":"1200000000000000072","withdrawn":false},{"player":"1200000000000000073","withdrawn":false},{"player":"1200000000000000074","withdrawn":false}],"rounds":[],"announced":0,"card":"1589278336436142080","bot":{"threads":true,"events":false}}', NULL, NULL, '');
INSERT INTO public.tournaments VALUES (841352641296970663, 800, 1200000000000000075, 1798983882777, 4, 1200000000000000076, 'open', 0, 1799588682777, '{"id":"bad15c50357b3a7","guild":"800","channel":"1200000000000000075","version":4,"host":"1200000000000000076","format":{"name":null,"system":"swiss","rounds":null,"pace":"1d"},"stage":"open","created_at":1798983882777,"entrants":[{"player":"1200000000000000076","withdrawn":false},{"player":"1200000000000000077","withdrawn":false},{"player":"1200000000000000078","withdrawn":false}],"rounds":[],"announced":0,"card":"1589278336473890816","bot":{"threads":true,"events":false}}', NULL, NULL, '');
INSERT INTO public.tournaments VALUES (584690087589870269, 800, 1200000000000000079, 1798983882788, 1, 1200000000000000080, 'open', 0, 1799588682788, '{"id":"81d3c896e7c7abd","guild":"800","channel":"1200000000000000079","version":1,"host":"1200000000000000080","format":{"name":null,"system":"swiss","rounds":null,"pace":"5m","language":"fr"},"stage":"open","created_at":1798983882788,"entrants":[],"rounds":[],"announced":0,"card":"1589278336520028160","bot":{"threads":true,"events":false}}', NULL, NULL, '');
INSERT INTO public.tournaments VALUES (773333980844474530, 800, 1200000000000000066, 1798983882757, 4, 1200000000000000068, 'open', 0, 1799588682757, '{"id":"abb6f2884f940a2","guild":"800","channel":"1200000000000000066","version":4,"host":"1200000000000000068","format":{"name":"Café ☕ ''open''","system":"swiss","rounds":null,"pace":"5m"},"stage":"open","created_at":1798983882757,"entrants":[{"player":"1200000000000000068","withdrawn":false},{"player":"1200000000000000069","withdrawn":false},{"player":"1200000000000000070","withdrawn":false}],"rounds":[],"announced":0,"card":"1589278336394199040","bot":{"threads":true,"events":false}}', NULL, NULL, '');


--
-- Data for Name: tries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tries VALUES (1200000000000000058, 20820, 282751018272259, 1798897380429, 0, '', 'solved');
INSERT INTO public.tries VALUES (1200000000000000135, 0, 294686920747778, 1798983913434, 0, '', 'solved');
INSERT INTO public.tries VALUES (1200000000000000135, 0, 564274068784386, 1798983913450, 0, '', 'shown');
INSERT INTO public.tries VALUES (1200000000000000135, 0, 282768535327237, 1798983913457, 5, '333435467366574544561 in 1589278465155137536', 'open');
INSERT INTO public.tries VALUES (1200000000000000135, 0, 282618159498753, 1798983913473, 0, '', 'solved');
INSERT INTO public.tries VALUES (1200000000000000137, 0, 310316554793732, 1798983913711, 0, '', 'solved');
INSERT INTO public.tries VALUES (1200000000000000138, 0, 848829053471238, 1798983913719, 0, '', 'solved');
INSERT INTO public.tries VALUES (1200000000000000138, 0, 566295917626626, 1798983913764, 0, '', 'open');
INSERT INTO public.tries VALUES (1200000000000000058, 20821, 282604922470915, 1798983913767, 1, '', 'solved');
INSERT INTO public.tries VALUES (1200000000000000141, 20821, 282604922470915, 1798983914143, 0, '', 'shown');
INSERT INTO public.tries VALUES (1200000000000000140, 20821, 282604922470915, 1798983914150, 4, '', 'open');


--
-- Data for Name: uncounted; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.uncounted OVERRIDING SYSTEM VALUE VALUES (52, 808, '1212121', NULL, 'red', 1);


--
-- Data for Name: uptime; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.uptime VALUES (1008135110, 0, 1, 1798897366038, 1798983930402);


--
-- Name: uncounted_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.uncounted_id_seq', 52, true);


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: blocks blocks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player, other);


--
-- Name: champions champions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.champions
    ADD CONSTRAINT champions_pkey PRIMARY KEY (guild, player, role);


--
-- Name: channels channels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (id);


--
-- Name: daily_players daily_players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_players
    ADD CONSTRAINT daily_players_pkey PRIMARY KEY (day, guild, player);


--
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (id);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: guilds guilds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.guilds
    ADD CONSTRAINT guilds_pkey PRIMARY KEY (id);


--
-- Name: houses houses_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.houses
    ADD CONSTRAINT houses_pkey PRIMARY KEY (guild);


--
-- Name: interactions interactions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.interactions
    ADD CONSTRAINT interactions_pkey PRIMARY KEY (id);


--
-- Name: move_counts move_counts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.move_counts
    ADD CONSTRAINT move_counts_pkey PRIMARY KEY (guild, pieces, choice);


--
-- Name: owed_boards owed_boards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.owed_boards
    ADD CONSTRAINT owed_boards_pkey PRIMARY KEY (game);


--
-- Name: prefs prefs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prefs
    ADD CONSTRAINT prefs_pkey PRIMARY KEY (player);


--
-- Name: profiles profiles_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (player, guild);


--
-- Name: puzzle_ratings puzzle_ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.puzzle_ratings
    ADD CONSTRAINT puzzle_ratings_pkey PRIMARY KEY (puzzle);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, guild, season);


--
-- Name: reviews reviews_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (moves);


--
-- Name: solvers solvers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.solvers
    ADD CONSTRAINT solvers_pkey PRIMARY KEY (player);


--
-- Name: threads threads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.threads
    ADD CONSTRAINT threads_pkey PRIMARY KEY (id);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: tries tries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tries
    ADD CONSTRAINT tries_pkey PRIMARY KEY (player, day, puzzle);


--
-- Name: uncounted uncounted_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uncounted
    ADD CONSTRAINT uncounted_pkey PRIMARY KEY (id);


--
-- Name: uptime uptime_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (process, shard, first_at);


--
-- Name: beaten_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX beaten_by_player ON public.games USING btree (COALESCE(red, yellow), COALESCE(guild, channel), beaten) WHERE (beaten IS NOT NULL);


--
-- Name: blocks_by_other; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX blocks_by_other ON public.blocks USING btree (other);


--
-- Name: by_guild; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX by_guild ON public.games USING btree (guild, id);


--
-- Name: by_rating; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX by_rating ON public.ratings USING btree (guild, season, rating DESC, player, firm_until, games);


--
-- Name: by_round; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX by_round ON public.games USING btree (tournament, round, ended_at) WHERE (tournament IS NOT NULL);


--
-- Name: ended_by_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ended_by_channel ON public.games USING btree (channel, ended_at) WHERE (ended_at IS NOT NULL);


--
-- Name: ended_by_red; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ended_by_red ON public.games USING btree (red, COALESCE(guild, channel), ended_at, id) WHERE (ended_at IS NOT NULL);


--
-- Name: ended_by_second; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ended_by_second ON public.games USING btree (((ended_at / 1000))) WHERE (ended_at IS NOT NULL);


--
-- Name: ended_by_yellow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ended_by_yellow ON public.games USING btree (yellow, COALESCE(guild, channel), ended_at, id) WHERE (ended_at IS NOT NULL);


--
-- Name: idle_threads; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idle_threads ON public.threads USING btree (idle_since) WHERE (idle_since IS NOT NULL);


--
-- Name: linked_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX linked_by_player ON public.games USING btree (COALESCE(red, yellow), ended_at) WHERE (linked IS NOT NULL);


--
-- Name: live_by_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_by_channel ON public.games USING btree (channel) WHERE (ended_at IS NULL);


--
-- Name: live_by_red; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_by_red ON public.games USING btree (red) WHERE (ended_at IS NULL);


--
-- Name: live_by_yellow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX live_by_yellow ON public.games USING btree (yellow) WHERE (ended_at IS NULL);


--
-- Name: match_breaks; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX match_breaks ON public.games USING btree (break_until) WHERE (break_until IS NOT NULL);


--
-- Name: one_for_a_host; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_for_a_host ON public.tournaments USING btree (host) WHERE ((stage = ANY (ARRAY['open'::text, 'running'::text])) AND (series IS NULL));


--
-- Name: one_in_a_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_in_a_channel ON public.tournaments USING btree (channel) WHERE ((stage = ANY (ARRAY['open'::text, 'running'::text])) AND (series IS NULL));


--
-- Name: one_search_each; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_search_each ON public.games USING btree (red) WHERE (pool IS NOT NULL);


--
-- Name: one_series_in_a_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_series_in_a_channel ON public.tournaments USING btree (channel) WHERE ((stage = ANY (ARRAY['open'::text, 'running'::text])) AND (series IS NOT NULL));


--
-- Name: open_by_guild; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX open_by_guild ON public.games USING btree (guild) WHERE ((status = 'challenge'::text) AND (yellow IS NULL));


--
-- Name: profiles_by_guild; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX profiles_by_guild ON public.profiles USING btree (guild, hidden, player);


--
-- Name: rated_by_pair; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rated_by_pair ON public.games USING btree (red, yellow, guild, status, ended_at) WHERE (rated IS NOT NULL);


--
-- Name: searches_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX searches_by_age ON public.games USING btree (pool, pool_since) WHERE (pool IS NOT NULL);


--
-- Name: searches_by_rating; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX searches_by_rating ON public.games USING btree (pool, pool_rating, pool_since) WHERE (pool IS NOT NULL);


--
-- Name: threads_by_guild; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX threads_by_guild ON public.threads USING btree (guild);


--
-- Name: tournaments_by_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_channel ON public.tournaments USING btree (channel, created_at);


--
-- Name: tournaments_by_guild; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_guild ON public.tournaments USING btree (guild);


--
-- Name: tournaments_by_thread; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_thread ON public.tournaments USING btree (thread) WHERE (thread IS NOT NULL);


--
-- Name: tournaments_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: tournaments_running; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_running ON public.tournaments USING btree (id) WHERE (stage = 'running'::text);


--
-- Name: uncounted_by_guild; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX uncounted_by_guild ON public.uncounted USING btree (guild, id);


--
-- Name: unseen_games; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX unseen_games ON public.games USING btree (unseen) WHERE (unseen IS NOT NULL);


--
-- Name: void_games; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX void_games ON public.games USING btree (id) WHERE (status = 'void'::text);


--
-- Name: games count_deleted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_deleted AFTER DELETE ON public.games FOR EACH ROW WHEN (((old.guild IS NOT NULL) AND (old.board = '7x6'::text) AND (old.moves <> '-'::text) AND (old.status = ANY (ARRAY['red'::text, 'yellow'::text, 'draw'::text])) AND (old.red IS NOT NULL) AND (old.yellow IS NOT NULL))) EXECUTE FUNCTION public.note_uncounted();


--
-- Name: games count_inserted; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_inserted AFTER INSERT ON public.games FOR EACH ROW WHEN (((new.guild IS NOT NULL) AND (new.board = '7x6'::text) AND (new.moves <> '-'::text) AND (new.status = ANY (ARRAY['red'::text, 'yellow'::text, 'draw'::text])) AND (new.red IS NOT NULL) AND (new.yellow IS NOT NULL))) EXECUTE FUNCTION public.note_uncounted();


--
-- Name: games count_updated; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER count_updated AFTER UPDATE OF status, red, yellow ON public.games FOR EACH ROW WHEN (((new.guild IS NOT NULL) AND (new.board = '7x6'::text) AND (new.moves <> '-'::text) AND (((new.status = ANY (ARRAY['red'::text, 'yellow'::text, 'draw'::text])) AND (new.red IS NOT NULL) AND (new.yellow IS NOT NULL)) <> ((old.status = ANY (ARRAY['red'::text, 'yellow'::text, 'draw'::text])) AND (old.red IS NOT NULL) AND (old.yellow IS NOT NULL))))) EXECUTE FUNCTION public.note_uncounted();


--
-- Name: games note_break_ending; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_break_ending AFTER UPDATE OF break_until ON public.games FOR EACH ROW WHEN (((old.break_until IS NOT NULL) AND (new.break_until IS NULL))) EXECUTE FUNCTION public.note_break_ending();


--
-- Name: games note_ending; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_ending AFTER UPDATE OF ended_at ON public.games FOR EACH ROW WHEN (((old.ended_at IS NULL) AND (new.ended_at IS NOT NULL))) EXECUTE FUNCTION public.note_ending();


--
-- Name: games note_game; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_game AFTER INSERT ON public.games FOR EACH ROW WHEN (((new.guild IS NOT NULL) AND (new.tournament IS NULL))) EXECUTE FUNCTION public.note_guild();


--
-- Name: games note_interaction; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_interaction AFTER INSERT OR UPDATE OF interaction ON public.games FOR EACH ROW WHEN ((new.interaction IS NOT NULL)) EXECUTE FUNCTION public.note_interaction();


--
-- Name: tournaments note_tournament; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_tournament AFTER INSERT ON public.tournaments FOR EACH ROW EXECUTE FUNCTION public.note_guild();


--
-- PostgreSQL database dump complete
--


