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
-- Name: channels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.channels (
    id bigint NOT NULL,
    version bigint NOT NULL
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
    round bigint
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
-- Name: prefs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prefs (
    player bigint NOT NULL,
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
    state text NOT NULL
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

INSERT INTO public._sqlx_migrations VALUES (1, 'games', '2026-12-26 19:59:59.708474+00', true, '\xe571e253d6d8a56a08109ad9aa3bd5e5d0bf10d5ba75b352054ddfe787235909d963a39f79955129c72d2ee8a360c695', 7859305);
INSERT INTO public._sqlx_migrations VALUES (2, 'learning', '2026-12-26 19:59:59.708474+00', true, '\xe0bc7702aa2c142a6406c7c236c68ee83f052aab0e238b32cf298ca8e9cc54075e674848b51a801bd10087770599b629', 3964042);
INSERT INTO public._sqlx_migrations VALUES (3, 'league', '2026-12-26 19:59:59.708474+00', true, '\xec67317c5064b40b59ee54019414b9bdb32c9ad1364c83628d8e6c4be76a8dddb21d763b45da8475ab674a054c6ed583', 9554546);
INSERT INTO public._sqlx_migrations VALUES (4, 'settings', '2026-12-26 19:59:59.708474+00', true, '\xda43fbbdef75e9fc0cff1e3ade400a44c50bd0a3c854655d447611f231597c11e288038ff8b91356c23f08b2c889d77e', 2963896);


--
-- Data for Name: channels; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.channels VALUES (1200000000000000002, 2);
INSERT INTO public.channels VALUES (1200000000000000005, 2);
INSERT INTO public.channels VALUES (1200000000000000008, 2);
INSERT INTO public.channels VALUES (1200000000000000011, 2);
INSERT INTO public.channels VALUES (1200000000000000014, 2);
INSERT INTO public.channels VALUES (1200000000000000017, 4);
INSERT INTO public.channels VALUES (1200000000000000037, 1);
INSERT INTO public.channels VALUES (1200000000000000040, 2);
INSERT INTO public.channels VALUES (1200000000000000043, 2);
INSERT INTO public.channels VALUES (1200000000000000046, 3);
INSERT INTO public.channels VALUES (1200000000000000049, 1);
INSERT INTO public.channels VALUES (1200000000000000073, 2);
INSERT INTO public.channels VALUES (1200000000000000076, 2);
INSERT INTO public.channels VALUES (1200000000000000079, 2);
INSERT INTO public.channels VALUES (1200000000000000082, 2);
INSERT INTO public.channels VALUES (1200000000000000085, 1);
INSERT INTO public.channels VALUES (1200000000000000088, 1);
INSERT INTO public.channels VALUES (1200000000000000091, 2);
INSERT INTO public.channels VALUES (1200000000000000094, 2);
INSERT INTO public.channels VALUES (1200000000000000097, 2);
INSERT INTO public.channels VALUES (1200000000000000100, 3);
INSERT INTO public.channels VALUES (1200000000000000103, 2);
INSERT INTO public.channels VALUES (1200000000000000106, 2);
INSERT INTO public.channels VALUES (1200000000000000109, 2);
INSERT INTO public.channels VALUES (1200000000000000112, 4);
INSERT INTO public.channels VALUES (1200000000000000115, 22);
INSERT INTO public.channels VALUES (1200000000000000118, 2);
INSERT INTO public.channels VALUES (1200000000000000120, 2);
INSERT INTO public.channels VALUES (1200000000000000128, 1);
INSERT INTO public.channels VALUES (1200000000000000131, 1);
INSERT INTO public.channels VALUES (1200000000000000134, 1);
INSERT INTO public.channels VALUES (1200000000000000137, 3);
INSERT INTO public.channels VALUES (1200000000000000140, 1);
INSERT INTO public.channels VALUES (1200000000000000143, 1);
INSERT INTO public.channels VALUES (1200000000000000145, 2);
INSERT INTO public.channels VALUES (1200000000000000149, 2);
INSERT INTO public.channels VALUES (1200000000000000152, 2);
INSERT INTO public.channels VALUES (1200000000000000155, 2);
INSERT INTO public.channels VALUES (1200000000000000158, 2);
INSERT INTO public.channels VALUES (1200000000000000161, 2);
INSERT INTO public.channels VALUES (1200000000000000164, 2);
INSERT INTO public.channels VALUES (1200000000000000167, 2);
INSERT INTO public.channels VALUES (1200000000000000170, 2);
INSERT INTO public.channels VALUES (1200000000000000173, 2);
INSERT INTO public.channels VALUES (1200000000000000176, 2);
INSERT INTO public.channels VALUES (1200000000000000179, 2);
INSERT INTO public.channels VALUES (1200000000000000182, 2);
INSERT INTO public.channels VALUES (1200000000000000185, 2);
INSERT INTO public.channels VALUES (1200000000000000188, 2);
INSERT INTO public.channels VALUES (1200000000000000191, 2);
INSERT INTO public.channels VALUES (1200000000000000194, 2);
INSERT INTO public.channels VALUES (1200000000000000197, 2);
INSERT INTO public.channels VALUES (1200000000000000200, 2);
INSERT INTO public.channels VALUES (1200000000000000203, 2);
INSERT INTO public.channels VALUES (1200000000000000206, 2);
INSERT INTO public.channels VALUES (1200000000000000209, 2);
INSERT INTO public.channels VALUES (1200000000000000212, 2);
INSERT INTO public.channels VALUES (1200000000000000215, 2);
INSERT INTO public.channels VALUES (1200000000000000218, 1);
INSERT INTO public.channels VALUES (1200000000000000220, 1);
INSERT INTO public.channels VALUES (1200000000000000222, 1);
INSERT INTO public.channels VALUES (1200000000000000224, 1);
INSERT INTO public.channels VALUES (1200000000000000226, 2);
INSERT INTO public.channels VALUES (1200000000000000229, 2);
INSERT INTO public.channels VALUES (1586836518163447808, 2);
INSERT INTO public.channels VALUES (1200000000000000238, 2);
INSERT INTO public.channels VALUES (1200000000000000241, 2);
INSERT INTO public.channels VALUES (1200000000000000244, 2);
INSERT INTO public.channels VALUES (1200000000000000247, 2);
INSERT INTO public.channels VALUES (1200000000000000250, 2);
INSERT INTO public.channels VALUES (1200000000000000253, 2);


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.erasures VALUES (1921241808136088965, 800, 1200000000000000020, 1798401679685);
INSERT INTO public.erasures VALUES (-3899788303982630984, 800, 1200000000000000103, 1798401685913);
INSERT INTO public.erasures VALUES (8879375365723148079, 800, 1200000000000000106, 1798401685913);


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES (1071145240659845019, 800, 1200000000000000017, 1586473698703966208, 1200000000000000018, 1200000000000000019, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315205051,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401605048,"settled":1798315205048,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798315205051, 1586473698804629504, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (974246808664418921, 800, 1200000000000000008, 1586473698288730112, 1200000000000000009, 1200000000000000010, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315204948,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401604945,"settled":1798315204945,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798315204948, 1586473698372616192, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (273367020662085470, 800, 1200000000000000002, 1586473697974157312, 1200000000000000003, 1200000000000000004, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315204887,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401604884,"settled":1798315204884,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798315204887, 1586473698116763648, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (327756694073315622, 800, 1200000000000000014, 1586473698540388352, 1200000000000000015, 1200000000000000016, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315205017,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401605014,"settled":1798315205014,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798315205017, 1586473698662023168, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (839580547278142123, 800, 1200000000000000005, 1586473698162900992, 1200000000000000006, 1200000000000000007, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315204920,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401604917,"settled":1798315204917,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798315204920, 1586473698255175680, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (830856165031673170, 800, 1200000000000000049, 1586473733789319168, 1200000000000000050, NULL, '7x6', '-', '{"revision":0,"computer":"medium","phase":{"over":{"ending":"abandoned","at":1798401673626,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401613388,"settled":1798315213388,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 1, 'void', 1798401673626, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (853150542716499098, 800, 1200000000000000011, 1586473698414559232, 1200000000000000012, 1200000000000000013, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315204979,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401604976,"settled":1798315204976,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798315204979, 1586473698502639616, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (832503836369962900, 800, 1200000000000000020, 1586473704148172800, 1200000000000000027, 1200000000000000028, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315212021,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401612016,"settled":1798315212016,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":1,"paired_at":1798315205179,"posted":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 8, 'red', 1798315212021, 1586473728034734080, 1, NULL, 876903851013684590, 1);
INSERT INTO public.games VALUES (215854164077226788, 800, 1200000000000000020, 1586473708904513536, 1200000000000000026, 1200000000000000025, '7x6', '71217121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798315212061,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401612057,"settled":1798315212057,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":1,"paired_at":1798315205179,"posted":true},"shifts":{"red":{"from":1500,"to":1338,"provisional":true},"yellow":{"from":1500,"to":1662,"provisional":true}}}}', 9, 'yellow', 1798315212061, 1586473728202506240, 1, NULL, 876903851013684590, 1);
INSERT INTO public.games VALUES (23837130291202180, 800, 1200000000000000033, NULL, 1200000000000000035, 1200000000000000034, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":"called-off","at":1798401673488,"rematch":"unasked"}},"clock":{"pace":"30s","due":4951915212140,"settled":1798315212140,"banked":30000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"30290a6a1a31149","round":1,"paired_at":1798315212140,"posted":false}}}', 1, 'void', 1798401673488, NULL, NULL, NULL, 216894777417994569, 1);
INSERT INTO public.games VALUES (390648268618936698, 800, 1200000000000000017, 1586473698867544064, 1200000000000000004, 1200000000000000003, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798315205091,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401605087,"settled":1798315205087,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798315205091, 1586473698968207360, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (295476319771478365, 800, 1200000000000000046, 1586473733701238784, 1200000000000000047, NULL, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":"replaced","at":1798315213380,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798315513367,"settled":1798315213367,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 1, 'lapsed', 1798315213380, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (196836266442455055, 800, 1200000000000000037, 1586473733374083072, 1200000000000000038, 1200000000000000039, '7x6', '4', '{"revision":1,"phase":{"over":{"ending":"expired","at":1798401673626,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798315513289,"settled":1798315213289,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'lapsed', 1798401673626, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (858982143733142277, 800, 1200000000000000020, 1586473713656659968, 1200000000000000024, 1200000000000000029, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":"draw-agreed","at":1798315212091,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401612082,"settled":1798315212082,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":1,"paired_at":1798315205179,"posted":true},"shifts":{"red":{"from":1500,"to":1500,"provisional":true},"yellow":{"from":1500,"to":1500,"provisional":true}}}}', 7, 'draw', 1798315212091, 1586473728332529664, 1, NULL, 876903851013684590, 1);
INSERT INTO public.games VALUES (539956978761510793, 800, 1200000000000000020, 1586473728374472704, 1200000000000000030, 1200000000000000021, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"stopped":{"by":"98"}},"at":1798315212098,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401609726,"settled":1798315209726,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":1,"paired_at":1798315205179,"posted":true}}}', 2, 'void', 1798315212098, 1586473728357695488, NULL, NULL, 876903851013684590, 1);
INSERT INTO public.games VALUES (776626892791284173, 800, 1200000000000000145, 1586836516204707840, 1200000000000000147, 1200000000000000148, '7x6', '1', '{"revision":1,"phase":{"challenge":{"since":1798401707456}},"clock":{"pace":"1d","due":1798488107456,"settled":1798401707456,"banked":0,"pings":{"red":false,"yellow":false}}}', 1, 'challenge', NULL, 1586836516208902144, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (308327739105715322, 800, 1200000000000000128, 1586836515776888832, 1200000000000000129, 1200000000000000130, '7x6', '1', '{"revision":1,"phase":{"challenge":{"since":1798401707353}},"clock":{"pace":"1d","due":1798488107353,"settled":1798401707353,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 1, 'challenge', NULL, 1586836515781083136, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (655097676286582565, 800, 1200000000000000020, 1586473723160952832, 1200000000000000022, NULL, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"resigned":{"loser":"red"}},"at":1798315213119,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401610859,"settled":1798315210859,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":1,"paired_at":1798315205179,"posted":true}},"departed":true}', 3, 'yellow', 1798315213119, NULL, NULL, NULL, 876903851013684590, 1);
INSERT INTO public.games VALUES (599252702354672991, 800, 1200000000000000040, 1586473733428609024, 1200000000000000041, 1200000000000000042, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":{"out-of-time":{"loser":"red"}},"at":1798401673626,"rematch":"unasked"}},"clock":{"pace":"30s","due":1798315243326,"settled":1798315213326,"banked":30000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1338,"provisional":true},"yellow":{"from":1500,"to":1662,"provisional":true}}}}', 5, 'yellow', 1798401673626, NULL, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1106769224951498300, 800, 1200000000000000020, 1586836384973324288, NULL, 1200000000000000024, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"resigned":{"loser":"red"}},"at":1798401679673,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488076172,"settled":1798401676172,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":2,"paired_at":1798401673870,"posted":true}},"departed":true}', 3, 'yellow', 1798401679673, NULL, NULL, NULL, 876903851013684590, 2);
INSERT INTO public.games VALUES (429586774003476992, 800, 1200000000000000020, 1586473727900516352, 1200000000000000032, 1200000000000000023, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"unstarted":{"absent":"red"}},"at":1798401673626,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798401611990,"settled":1798315211990,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":1,"paired_at":1798315205179,"posted":true}}}', 2, 'void', 1798401673626, NULL, NULL, NULL, 876903851013684590, 1);
INSERT INTO public.games VALUES (648242293543278731, 800, 1200000000000000046, 1586473733726404608, 1200000000000000048, 1200000000000000047, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":{"unstarted":{"absent":"red"}},"at":1798401673626,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798315513380,"settled":1798315213380,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'void', 1798401673626, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (427211500714257116, 800, 1200000000000000043, 1586473733558632448, 1200000000000000044, 1200000000000000045, '7x6', '44556', '{"revision":5,"phase":{"over":{"ending":{"out-of-time":{"loser":"yellow"}},"at":1798401673626,"rematch":"unasked"}},"clock":{"pace":"3+2","due":1798315395357,"settled":1798315213362,"banked":183989,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 6, 'red', 1798401673626, NULL, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (241515271615305030, 800, 1200000000000000134, 1586836515860774912, 1200000000000000135, 1200000000000000136, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798401707373}},"clock":{"pace":"1d","due":1798488107373,"settled":1798401707373,"banked":0,"pings":{"red":false,"yellow":false}}}', 0, 'challenge', NULL, 1586836515831414784, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (972775554552929320, 800, 1200000000000000020, 1586836380216983552, 1200000000000000025, 1200000000000000027, '7x6', '121212', '{"revision":6,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488079715,"settled":1798401679715,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":2,"paired_at":1798401673870,"posted":true}}}', 7, 'playing', NULL, 1586836399833743360, 1, NULL, 876903851013684590, 2);
INSERT INTO public.games VALUES (673385497825002664, 800, 1200000000000000120, 1586836513734262784, 1200000000000000121, 1200000000000000122, '7x6', '4455667', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401706903,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488106899,"settled":1798401706899,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798401706903, 1586836513864286208, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1051472248687192062, 800, 1200000000000000140, 1586836516099850240, 1200000000000000141, NULL, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798401707431}},"clock":{"pace":"1d","due":1798488107431,"settled":1798401707431,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 0, 'challenge', NULL, 1586836516074684416, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (813294838018388872, 800, 1200000000000000145, 1586836516158570496, 1200000000000000146, 1200000000000000148, '7x6', '1', '{"revision":1,"phase":{"challenge":{"since":1798401707444}},"clock":{"pace":"1d","due":1798488107444,"settled":1798401707444,"banked":0,"pings":{"red":false,"yellow":false}}}', 1, 'challenge', NULL, 1586836516162764800, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (117650181664549733, 800, 1200000000000000161, 1586836516510892032, 1200000000000000162, 1200000000000000163, 'five', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107538,"settled":1798401707538,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836516527669248, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (14247458280871634, 800, 1200000000000000149, 1586836516267622400, 1200000000000000150, 1200000000000000151, '5x4', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107481,"settled":1798401707481,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836516284399616, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (844480204720657024, 800, 1200000000000000179, 1586836516913545216, 1200000000000000180, 1200000000000000181, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107634,"settled":1798401707634,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"ja"}}', 2, 'playing', NULL, 1586836516930322432, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (217935648634761241, 800, 1200000000000000020, 1586836399238152192, 1200000000000000021, 1200000000000000032, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401679644,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488079641,"settled":1798401679641,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":2,"paired_at":1798401673870,"posted":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 8, 'red', 1798401679644, 1586836399535947776, 1, NULL, 876903851013684590, 2);
INSERT INTO public.games VALUES (567949384864129582, 800, 1200000000000000053, 1586836408956354560, 1200000000000000055, 1200000000000000057, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401683048,"rematch":"unasked"}},"clock":{"pace":"3+2","due":1798401867905,"settled":1798401683045,"banked":185986,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"412180d54103754","round":1,"paired_at":1798401680745,"posted":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 8, 'red', 1798401683048, 1586836413813358592, 1, NULL, 293323371256493908, 1);
INSERT INTO public.games VALUES (674311887864793960, 800, 1200000000000000020, 1586836394490200064, 1200000000000000028, 1200000000000000026, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401679623,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488079620,"settled":1798401679620,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":2,"paired_at":1798401673870,"posted":true},"shifts":{"red":{"from":1338,"to":1467,"provisional":true},"yellow":{"from":1338,"to":1208,"provisional":true}}}}', 8, 'red', 1798401679623, 1586836399447867392, 1, NULL, 876903851013684590, 2);
INSERT INTO public.games VALUES (906757083545527130, 800, 1200000000000000079, 1586836424135540736, 1200000000000000080, 1200000000000000081, '7x6', '44', '{"revision":2,"phase":{"over":{"ending":{"resigned":{"loser":"red"}},"at":1798401685505,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085497,"settled":1798401685497,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 3, 'yellow', 1798401685505, 1586836424118763520, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (915915658007801169, 800, 1200000000000000020, 1586836389733859328, 1200000000000000023, 1200000000000000029, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401679598,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488079595,"settled":1798401679595,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"c2b63680dd7bd6e","round":2,"paired_at":1798401673870,"posted":true},"shifts":{"red":{"from":1500,"to":1667,"provisional":true},"yellow":{"from":1500,"to":1376,"provisional":true}}}}', 8, 'red', 1798401679598, 1586836399343009792, 1, NULL, 876903851013684590, 2);
INSERT INTO public.games VALUES (793848698716250737, 800, 1200000000000000076, 1586836423841939456, 1200000000000000077, 1200000000000000078, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":"draw-agreed","at":1798401685473,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085462,"settled":1798401685462,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1500,"provisional":true},"yellow":{"from":1500,"to":1500,"provisional":true}}}}', 6, 'draw', 1798401685473, 1586836423976157184, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (502653423725122012, 800, 1200000000000000073, 1586836423598669824, 1200000000000000074, 1200000000000000075, '7x6', '71217121', '{"revision":8,"phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798401685425,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085420,"settled":1798401685420,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1338,"provisional":true},"yellow":{"from":1500,"to":1662,"provisional":true}}}}', 8, 'yellow', 1798401685425, 1586836423779024896, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (234484601655725365, 800, 1200000000000000053, 1586836413704306688, 1200000000000000054, 1200000000000000056, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401683074,"rematch":"unasked"}},"clock":{"pace":"3+2","due":1798401869037,"settled":1798401683071,"banked":185988,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","fixture":{"tournament":"412180d54103754","round":1,"paired_at":1798401680745,"posted":true},"shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 8, 'red', 1798401683074, 1586836413922410496, 1, NULL, 293323371256493908, 1);
INSERT INTO public.games VALUES (776516976370908844, 800, 1200000000000000091, 1586836424689188864, 1200000000000000092, 1200000000000000093, '7x6', '4455', '{"revision":4,"phase":{"over":{"ending":{"stopped":{"by":"98"}},"at":1798401685638,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085634,"settled":1798401685634,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 5, 'void', 1798401685638, 1586836424676605952, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (629947629073333714, 800, 1200000000000000088, 1586836424496250880, 1200000000000000089, 1200000000000000090, '7x6', '4', '{"revision":1,"phase":{"over":{"ending":"cancelled","at":1798401685602,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085588,"settled":1798401685588,"banked":0,"pings":{"red":false,"yellow":false}}}', 2, 'lapsed', 1798401685602, 1586836424517222400, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (125652104593778484, 800, 1200000000000000082, 1586836424173289472, 1200000000000000083, 1200000000000000084, '3x3', '123546879', '{"revision":9,"phase":{"over":{"ending":{"board":"draw"},"at":1798401685569,"rematch":"unasked"}},"clock":{"pace":"5m","due":1798401985563,"settled":1798401685563,"banked":300000,"pings":{"red":false,"yellow":false}}}', 9, 'draw', 1798401685569, 1586836424378810368, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (599313089352182207, 800, 1200000000000000085, 1586836424437530624, 1200000000000000086, 1200000000000000087, '7x6', '-', '{"revision":0,"phase":{"over":{"ending":"declined","at":1798401685584,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085575,"settled":1798401685575,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 1, 'lapsed', 1798401685584, 1586836424441724928, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (924346264598836582, 800, 1200000000000000094, 1586836424718548992, 1200000000000000095, 1200000000000000096, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401685677,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085673,"settled":1798401685673,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798401685677, 1586836424835989504, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (251088996573060167, 800, 1200000000000000097, 1586836424873738240, 1200000000000000098, 1200000000000000099, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401685715,"rematch":{"wanted":{"by":"red","at":1798401685719}}}},"clock":{"pace":"1d","due":1798488085711,"settled":1798401685711,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 8, 'red', 1798401685715, 1586836425012150272, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1031235602220557337, 800, 1200000000000000100, 1586836425276391424, 1200000000000000102, 1200000000000000101, '7x6', '-', '{"revision":0,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488085775,"settled":1798401685775,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 0, 'playing', NULL, 1586836425234448384, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (248833454493927021, 800, 1200000000000000100, 1586836425058287616, 1200000000000000101, 1200000000000000102, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401685761,"rematch":"agreed"}},"clock":{"pace":"1d","due":1798488085756,"settled":1798401685756,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 9, 'red', 1798401685761, NULL, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (798383612070663468, 800, 1200000000000000103, 1586836425305751552, NULL, 1200000000000000105, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401685828,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085823,"settled":1798401685823,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}},"departed":true}', 8, 'red', 1798401685828, NULL, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1011694713208662861, 800, 1200000000000000115, 1586836427679727616, 1200000000000000117, 1200000000000000116, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686394,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086388,"settled":1798401686388,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1449,"to":1537,"provisional":true},"yellow":{"from":1551,"to":1463,"provisional":true}}}}', 7, 'red', 1798401686394, 1586836427839111168, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (387741623138742365, 800, 1200000000000000109, 1586836425951674368, 1200000000000000110, 1200000000000000111, '7x6', '121212', '{"revision":6,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488085975,"settled":1798401685975,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 6, 'playing', NULL, 1586836426085892096, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1115479792642873064, 800, 1200000000000000115, 1586836427230937088, 1200000000000000117, 1200000000000000116, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686287,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086282,"settled":1798401686282,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1418,"to":1551,"provisional":true},"yellow":{"from":1582,"to":1449,"provisional":true}}}}', 7, 'red', 1798401686287, 1586836427394514944, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (490108265690158937, 800, 1200000000000000137, 1586836515890135040, 1200000000000000138, 1200000000000000139, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401707416,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488107411,"settled":1798401707411,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798401707416, 1586836516015964160, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (30161213449756724, 800, 1200000000000000112, 1586836426341744640, 1200000000000000114, 1200000000000000113, '7x6', '7121712', '{"revision":7,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488086072,"settled":1798401686072,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 7, 'playing', NULL, 1586836426492739584, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (510935377880985185, 800, 1200000000000000115, 1586836428283707392, 1200000000000000116, 1200000000000000117, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686527,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086523,"settled":1798401686523,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1471,"to":1527,"provisional":true},"yellow":{"from":1529,"to":1473,"provisional":true}}}}', 7, 'red', 1798401686527, 1586836428401147904, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (697153035271714903, 800, 1200000000000000115, 1586836428111740928, 1200000000000000117, 1200000000000000116, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686489,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086485,"settled":1798401686485,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1464,"to":1529,"provisional":true},"yellow":{"from":1536,"to":1471,"provisional":true}}}}', 7, 'red', 1798401686489, 1586836428241764352, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (685092846047125768, 800, 1200000000000000137, 1586836516070490112, 1200000000000000139, 1200000000000000138, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798401707423}},"clock":{"pace":"1d","due":1798488107423,"settled":1798401707423,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","swapped":true}}', 0, 'challenge', NULL, 1586836516041129984, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (615727622001112496, 800, 1200000000000000118, 1586836471292100608, 1200000000000000119, NULL, '7x6', '111716112326222425', '{"revision":18,"computer":"beginner","phase":{"over":{"ending":{"board":{"win":"yellow"}},"at":1798401696787,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488096786,"settled":1798401696786,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 18, 'yellow', 1798401696787, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1058121641738711126, 800, 1200000000000000131, 1586836515827220480, 1200000000000000132, 1200000000000000133, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798401707365}},"clock":{"pace":"1d","due":1798488107365,"settled":1798401707365,"banked":0,"pings":{"red":false,"yellow":false}}}', 0, 'challenge', NULL, 1586836515802054656, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (436162204244361480, 800, 1200000000000000143, 1586836516129210368, 1200000000000000144, NULL, '7x6', '-', '{"revision":0,"phase":{"challenge":{"since":1798401707437}},"clock":{"pace":"1d","due":1798488107437,"settled":1798401707437,"banked":0,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 0, 'challenge', NULL, 1586836516104044544, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (883126772164717337, 800, 1200000000000000155, 1586836516393451520, 1200000000000000156, 1200000000000000157, '8x7', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107510,"settled":1798401707510,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836516410228736, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (2373106538521057, 800, 1200000000000000152, 1586836516326342656, 1200000000000000153, 1200000000000000154, '6x5', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107497,"settled":1798401707497,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836516355702784, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (883359253766295504, 800, 1200000000000000158, 1586836516452171776, 1200000000000000159, 1200000000000000160, '9x7', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107525,"settled":1798401707525,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836516473143296, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (556642781952645961, 800, 1200000000000000167, 1586836516682858496, 1200000000000000168, 1200000000000000169, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107580,"settled":1798401707580,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"prefs":{"red":{"shapes":false,"theme":"fruit","pings":"invites","refuses_challenges":false},"yellow":{"shapes":false,"theme":"night","pings":"never","refuses_challenges":false}}}}', 2, 'playing', NULL, 1586836516699635712, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (830484946531390122, 800, 1200000000000000164, 1586836516569612288, 1200000000000000165, 1200000000000000166, '3x3', '1425', '{"revision":4,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107561,"settled":1798401707561,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1586836516628332544, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (567451575187266380, 800, 1200000000000000106, 1586836425624518656, 1200000000000000107, 1200000000000000108, '7x6', '44', '{"revision":2,"phase":{"over":{"ending":{"stopped":{"by":null}},"at":1798401685860,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488085852,"settled":1798401685852,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'void', 1798401685860, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (971320838709620721, 800, 1200000000000000115, 1586836426547265536, 1200000000000000116, 1200000000000000117, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686123,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086117,"settled":1798401686117,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798401686123, 1586836426702454784, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (46652465475653556, 800, 1200000000000000115, 1586836427008638976, 1200000000000000116, 1200000000000000117, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686233,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086227,"settled":1798401686227,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1433,"to":1582,"provisional":true},"yellow":{"from":1567,"to":1418,"provisional":true}}}}', 7, 'red', 1798401686233, 1586836427163828224, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (924688081238101570, 800, 1200000000000000112, 1586836426127835136, 1200000000000000113, 1200000000000000114, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686021,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086016,"settled":1798401686016,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798401686021, 1586836426278830080, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (225322490458199006, 800, 1200000000000000115, 1586836428619251712, 1200000000000000116, 1200000000000000117, '7x6', '121212', '{"revision":6,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488086603,"settled":1798401686603,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"capped"}}', 6, 'playing', NULL, 1586836428719915008, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (908282971201547054, 800, 1200000000000000115, 1586836428459868160, 1200000000000000117, 1200000000000000116, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686566,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086563,"settled":1798401686563,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1473,"to":1523,"provisional":true},"yellow":{"from":1527,"to":1477,"provisional":true}}}}', 7, 'red', 1798401686566, 1586836428564725760, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (291401325350408547, 800, 1200000000000000115, 1586836426769563648, 1200000000000000117, 1200000000000000116, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686179,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086173,"settled":1798401686173,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1338,"to":1567,"provisional":true},"yellow":{"from":1662,"to":1433,"provisional":true}}}}', 7, 'red', 1798401686179, 1586836426937335808, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (980066913425834326, 800, 1200000000000000115, 1586836427906220032, 1200000000000000116, 1200000000000000117, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686445,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086440,"settled":1798401686440,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1463,"to":1536,"provisional":true},"yellow":{"from":1537,"to":1464,"provisional":true}}}}', 7, 'red', 1798401686445, 1586836428057214976, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (544119739902655440, 800, 1200000000000000115, 1586836427461623808, 1200000000000000116, 1200000000000000117, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401686340,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488086335,"settled":1798401686335,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1449,"to":1551,"provisional":true},"yellow":{"from":1551,"to":1449,"provisional":true}}}}', 7, 'red', 1798401686340, 1586836427616813056, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (396243483554741706, 800, 1200000000000000250, 1586836526363312128, 1200000000000000251, 1200000000000000252, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"3+2","due":1798401889889,"settled":1798401709889,"banked":180000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1586836526384283648, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1043449067569476284, 800, 1200000000000000118, 1586836513440661504, 1200000000000000119, NULL, '7x6', '1612111317222226373333454', '{"revision":25,"computer":"beginner","phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401706856,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488106853,"settled":1798401706853,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 25, 'red', 1798401706856, 1586836513671348224, NULL, 0, NULL, NULL);
INSERT INTO public.games VALUES (48074700081173062, 800, 1200000000000000170, 1586836516762550272, 1200000000000000171, 1200000000000000172, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107597,"settled":1798401707597,"banked":86400000,"pings":{"red":true,"yellow":false}},"looks":{"prefs":{"red":{"shapes":true,"theme":"classic","pings":"turns","refuses_challenges":true},"yellow":{"shapes":false,"theme":"animals","pings":"invites","refuses_challenges":false}}}}', 2, 'playing', NULL, 1586836516775133184, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (382851362142712378, 800, 1200000000000000209, 1586836517504942080, 1200000000000000210, 1200000000000000211, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":true,"yellow":false}}},"clock":{"pace":"1d","due":1798488107776,"settled":1798401707776,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 4, 'playing', NULL, 1586836517567856640, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (106835921800091527, 800, 1200000000000000173, 1586836516808687616, 1200000000000000174, 1200000000000000175, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107609,"settled":1798401707609,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"es-ES"}}', 2, 'playing', NULL, 1586836516821270528, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (267521215293852707, NULL, 1200000000000000218, 1586836517802737664, 1200000000000000219, NULL, '7x6', '-', '{"revision":0,"computer":"easy","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107837,"settled":1798401707837,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 0, 'playing', NULL, 1586836517785960448, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (667264766373859902, 800, 1200000000000000176, 1586836516863213568, 1200000000000000177, 1200000000000000178, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107622,"settled":1798401707622,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"fr"}}', 2, 'playing', NULL, 1586836516879990784, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (220121010372552808, 810, 1200000000000000238, 1586836518482214912, 1200000000000000239, 1200000000000000240, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401708031,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488108027,"settled":1798401708027,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated","shifts":{"red":{"from":1500,"to":1662,"provisional":true},"yellow":{"from":1500,"to":1338,"provisional":true}}}}', 7, 'red', 1798401708031, 1586836518595461120, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (105057952988725993, 800, 1200000000000000222, 1586836517857263616, 1200000000000000223, NULL, '7x6', '-', '{"revision":0,"computer":"expert","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107849,"settled":1798401707849,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 1, 'playing', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (699427409159230782, 800, 1200000000000000188, 1586836517064540160, 1200000000000000189, 1200000000000000190, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107670,"settled":1798401707670,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"de"}}', 2, 'playing', NULL, 1586836517081317376, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1038416890575104229, 804, 1586836518163447808, 1586836518188613632, 1200000000000000233, 1200000000000000234, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107943,"settled":1798401707943,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836518222168064, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (144443875007105112, 800, 1200000000000000191, 1586836517114871808, 1200000000000000192, 1200000000000000193, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107682,"settled":1798401707682,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836517131649024, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (266302950406656545, 800, 1200000000000000224, 1586836517924372480, NULL, 1200000000000000225, '3x3', '5', '{"revision":1,"computer":"hard","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107868,"settled":1798401707868,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 1, 'playing', NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (526469679134350428, 800, 1200000000000000241, 1586836518658375680, 1200000000000000242, 1200000000000000243, '7x6', '1212121', '{"revision":7,"phase":{"over":{"ending":{"board":{"win":"red"}},"at":1798401708072,"rematch":"unasked"}},"clock":{"pace":"1d","due":1798488108068,"settled":1798401708068,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 7, 'red', 1798401708072, 1586836518767427584, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (226648943438446700, NULL, 1200000000000000229, 1586836518033424384, 1200000000000000230, 1200000000000000231, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107905,"settled":1798401707905,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"is_guest":true}}', 2, 'playing', NULL, 1586836518054395904, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (77387695122833214, 800, 1200000000000000215, 1586836517727240192, 1200000000000000216, 1200000000000000217, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107830,"settled":1798401707830,"banked":86400000,"pings":{"red":false,"yellow":true}}}', 3, 'playing', NULL, 1586836517773377536, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (119956494463982184, 800, 1200000000000000182, 1586836516963876864, 1200000000000000183, 1200000000000000184, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107646,"settled":1798401707646,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"pt-BR"}}', 2, 'playing', NULL, 1586836516980654080, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (99382952273317383, 800, 1200000000000000203, 1586836517362335744, 1200000000000000204, 1200000000000000205, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"undo","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1798488107741,"settled":1798401707741,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 3, 'playing', NULL, 1586836517395890176, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (685686917351211626, 800, 1200000000000000185, 1586836517014208512, 1200000000000000186, 1200000000000000187, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107658,"settled":1798401707658,"banked":86400000,"pings":{"red":false,"yellow":false}},"looks":{"language":"ru"}}', 2, 'playing', NULL, 1586836517030985728, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (613814129245388535, 800, 1200000000000000220, 1586836517823709184, 1200000000000000221, NULL, '7x6', '-', '{"revision":0,"computer":"perfect","phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107842,"settled":1798401707842,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"unaided":true}}', 0, 'playing', NULL, 1586836517802737665, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (116250105612337283, 800, 1200000000000000194, 1586836517169397760, 1200000000000000195, 1200000000000000196, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107694,"settled":1798401707694,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836517181980672, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1033334344497768851, 800, 1200000000000000197, 1586836517219729408, 1200000000000000198, 1200000000000000199, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"draw","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1798488107707,"settled":1798401707707,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 3, 'playing', NULL, 1586836517257478144, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (142104840384285635, 800, 1200000000000000206, 1586836517425250304, 1200000000000000207, 1200000000000000208, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"undo","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1798488107756,"settled":1798401707756,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 3, 'playing', NULL, 1586836517458804736, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (933570342292571560, 800, 1200000000000000200, 1586836517286838272, 1200000000000000201, 1200000000000000202, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":{"kind":"draw","by":"yellow"},"made":{"red":false,"yellow":true}}},"clock":{"pace":"1d","due":1798488107725,"settled":1798401707725,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 3, 'playing', NULL, 1586836517332975616, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (639827355479905064, 800, 1200000000000000247, 1586836526287814656, 1200000000000000248, 1200000000000000249, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"5m","due":1798402009870,"settled":1798401709870,"banked":300000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1586836526304591872, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (1046198598202694956, 800, 1200000000000000212, 1586836517618188288, 1200000000000000213, 1200000000000000214, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107804,"settled":1798401707804,"banked":86400000,"pings":{"red":false,"yellow":false}}}', 2, 'playing', NULL, 1586836517639159808, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (175054889678426190, 811, 1200000000000000226, 1586836517953732608, 1200000000000000227, 1200000000000000228, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488107885,"settled":1798401707885,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"is_guest":true}}', 2, 'playing', NULL, 1586836517978898432, NULL, NULL, NULL, NULL);
INSERT INTO public.games VALUES (737715862873843414, 800, 1200000000000000244, 1586836526199734272, 1200000000000000245, 1200000000000000246, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"1d","due":1798488109851,"settled":1798401709851,"banked":86400000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1586836526224900096, 1, NULL, NULL, NULL);
INSERT INTO public.games VALUES (838680876592179006, 800, 1200000000000000253, 1586836526443003904, 1200000000000000254, 1200000000000000255, '7x6', '12', '{"revision":2,"phase":{"playing":{"open":null,"made":{"red":false,"yellow":false}}},"clock":{"pace":"30s","due":1798401739908,"settled":1798401709908,"banked":30000,"pings":{"red":false,"yellow":false}},"stakes":{"kind":"rated"}}', 2, 'playing', NULL, 1586836526463975424, 1, NULL, NULL, NULL);


--
-- Data for Name: guilds; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.guilds VALUES (800, NULL);
INSERT INTO public.guilds VALUES (804, NULL);
INSERT INTO public.guilds VALUES (801, NULL);
INSERT INTO public.guilds VALUES (802, NULL);
INSERT INTO public.guilds VALUES (803, NULL);
INSERT INTO public.guilds VALUES (811, 1798401708807);
INSERT INTO public.guilds VALUES (810, 1798401708807);


--
-- Data for Name: houses; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.houses VALUES (800, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"everyone","seasons":[1798315205058]}');
INSERT INTO public.houses VALUES (804, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":true,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"everyone","seasons":[]}');
INSERT INTO public.houses VALUES (801, 9, '{"version":9,"channels":["701"],"roles":["5"],"most_games":3,"threads":true,"pace":"3+2","ratings":false,"cooldown":60,"language":"de","hosts":{"role":"6"},"seasons":[]}');
INSERT INTO public.houses VALUES (802, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"moderators","seasons":[]}');
INSERT INTO public.houses VALUES (803, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":0,"language":null,"hosts":"managers","seasons":[]}');
INSERT INTO public.houses VALUES (810, 1, '{"version":1,"channels":[],"roles":[],"most_games":25,"threads":false,"pace":"5m","ratings":true,"cooldown":5,"language":null,"hosts":"everyone","seasons":[]}');


--
-- Data for Name: interactions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.interactions VALUES (1586836399238152193);
INSERT INTO public.interactions VALUES (1586836399263318016);
INSERT INTO public.interactions VALUES (1586836399280095232);
INSERT INTO public.interactions VALUES (1586836399296872448);
INSERT INTO public.interactions VALUES (1586836399313649664);
INSERT INTO public.interactions VALUES (1586836399326232576);
INSERT INTO public.interactions VALUES (1586836399343009792);
INSERT INTO public.interactions VALUES (1586836399368175616);
INSERT INTO public.interactions VALUES (1586836399384952832);
INSERT INTO public.interactions VALUES (1586836399397535744);
INSERT INTO public.interactions VALUES (1586836399410118656);
INSERT INTO public.interactions VALUES (1586836399422701568);
INSERT INTO public.interactions VALUES (1586836399435284480);
INSERT INTO public.interactions VALUES (1586836399447867392);
INSERT INTO public.interactions VALUES (1586836399464644608);
INSERT INTO public.interactions VALUES (1586836399477227520);
INSERT INTO public.interactions VALUES (1586836399489810432);
INSERT INTO public.interactions VALUES (1586836399502393344);
INSERT INTO public.interactions VALUES (1586836399514976256);
INSERT INTO public.interactions VALUES (1586836399523364864);
INSERT INTO public.interactions VALUES (1586836399535947776);
INSERT INTO public.interactions VALUES (1586836399762440192);
INSERT INTO public.interactions VALUES (1586836399779217408);
INSERT INTO public.interactions VALUES (1586836399791800320);
INSERT INTO public.interactions VALUES (1586836399808577536);
INSERT INTO public.interactions VALUES (1586836399821160448);
INSERT INTO public.interactions VALUES (1586836399833743360);
INSERT INTO public.interactions VALUES (1586836404028047360);
INSERT INTO public.interactions VALUES (1586836404044824576);
INSERT INTO public.interactions VALUES (1586836404074184704);
INSERT INTO public.interactions VALUES (1586836404095156224);
INSERT INTO public.interactions VALUES (1586836404116127744);
INSERT INTO public.interactions VALUES (1586836404141293568);
INSERT INTO public.interactions VALUES (1586836413704306689);
INSERT INTO public.interactions VALUES (1586836413737861120);
INSERT INTO public.interactions VALUES (1586836413754638336);
INSERT INTO public.interactions VALUES (1586836413767221248);
INSERT INTO public.interactions VALUES (1586836413783998464);
INSERT INTO public.interactions VALUES (1586836413796581376);
INSERT INTO public.interactions VALUES (1586836413813358592);
INSERT INTO public.interactions VALUES (1586836413834330112);
INSERT INTO public.interactions VALUES (1586836413846913024);
INSERT INTO public.interactions VALUES (1586836413863690240);
INSERT INTO public.interactions VALUES (1586836413876273152);
INSERT INTO public.interactions VALUES (1586836413893050368);
INSERT INTO public.interactions VALUES (1586836413905633280);
INSERT INTO public.interactions VALUES (1586836413922410496);
INSERT INTO public.interactions VALUES (1586836423233765376);
INSERT INTO public.interactions VALUES (1586836423250542593);
INSERT INTO public.interactions VALUES (1586836423271514112);
INSERT INTO public.interactions VALUES (1586836423292485632);
INSERT INTO public.interactions VALUES (1586836423313457152);
INSERT INTO public.interactions VALUES (1586836423330234368);
INSERT INTO public.interactions VALUES (1586836423363788800);
INSERT INTO public.interactions VALUES (1586836423388954624);
INSERT INTO public.interactions VALUES (1586836423418314752);
INSERT INTO public.interactions VALUES (1586836423439286272);
INSERT INTO public.interactions VALUES (1586836423472840704);
INSERT INTO public.interactions VALUES (1586836423498006528);
INSERT INTO public.interactions VALUES (1586836423527366656);
INSERT INTO public.interactions VALUES (1586836423552532480);
INSERT INTO public.interactions VALUES (1586836423598669825);
INSERT INTO public.interactions VALUES (1586836423623835648);
INSERT INTO public.interactions VALUES (1586836423665778688);
INSERT INTO public.interactions VALUES (1586836423686750208);
INSERT INTO public.interactions VALUES (1586836423711916032);
INSERT INTO public.interactions VALUES (1586836423732887552);
INSERT INTO public.interactions VALUES (1586836423753859072);
INSERT INTO public.interactions VALUES (1586836423779024896);
INSERT INTO public.interactions VALUES (1586836423808385024);
INSERT INTO public.interactions VALUES (1586836423841939457);
INSERT INTO public.interactions VALUES (1586836423867105280);
INSERT INTO public.interactions VALUES (1586836423909048320);
INSERT INTO public.interactions VALUES (1586836423934214144);
INSERT INTO public.interactions VALUES (1586836423955185664);
INSERT INTO public.interactions VALUES (1586836423976157184);
INSERT INTO public.interactions VALUES (1586836424009711616);
INSERT INTO public.interactions VALUES (1586836424043266049);
INSERT INTO public.interactions VALUES (1586836424068431872);
INSERT INTO public.interactions VALUES (1586836424118763520);
INSERT INTO public.interactions VALUES (1586836424135540737);
INSERT INTO public.interactions VALUES (1586836424173289473);
INSERT INTO public.interactions VALUES (1586836424202649600);
INSERT INTO public.interactions VALUES (1586836424240398336);
INSERT INTO public.interactions VALUES (1586836424261369856);
INSERT INTO public.interactions VALUES (1586836424286535680);
INSERT INTO public.interactions VALUES (1586836424311701504);
INSERT INTO public.interactions VALUES (1586836424332673024);
INSERT INTO public.interactions VALUES (1586836424357838848);
INSERT INTO public.interactions VALUES (1586836424378810368);
INSERT INTO public.interactions VALUES (1586836424403976192);
INSERT INTO public.interactions VALUES (1586836424441724928);
INSERT INTO public.interactions VALUES (1586836424462696448);
INSERT INTO public.interactions VALUES (1586836424496250881);
INSERT INTO public.interactions VALUES (1586836424517222400);
INSERT INTO public.interactions VALUES (1586836424538193920);
INSERT INTO public.interactions VALUES (1586836424575942656);
INSERT INTO public.interactions VALUES (1586836424596914176);
INSERT INTO public.interactions VALUES (1586836424634662912);
INSERT INTO public.interactions VALUES (1586836424655634432);
INSERT INTO public.interactions VALUES (1586836424676605952);
INSERT INTO public.interactions VALUES (1586836424693383168);
INSERT INTO public.interactions VALUES (1586836424718548993);
INSERT INTO public.interactions VALUES (1586836424739520512);
INSERT INTO public.interactions VALUES (1586836424773074944);
INSERT INTO public.interactions VALUES (1586836424789852160);
INSERT INTO public.interactions VALUES (1586836424806629376);
INSERT INTO public.interactions VALUES (1586836424823406592);
INSERT INTO public.interactions VALUES (1586836424835989504);
INSERT INTO public.interactions VALUES (1586836424852766720);
INSERT INTO public.interactions VALUES (1586836424898904064);
INSERT INTO public.interactions VALUES (1586836424924069888);
INSERT INTO public.interactions VALUES (1586836424940847104);
INSERT INTO public.interactions VALUES (1586836424961818624);
INSERT INTO public.interactions VALUES (1586836424978595840);
INSERT INTO public.interactions VALUES (1586836424995373056);
INSERT INTO public.interactions VALUES (1586836425012150272);
INSERT INTO public.interactions VALUES (1586836425033121792);
INSERT INTO public.interactions VALUES (1586836425083453440);
INSERT INTO public.interactions VALUES (1586836425112813568);
INSERT INTO public.interactions VALUES (1586836425129590784);
INSERT INTO public.interactions VALUES (1586836425150562304);
INSERT INTO public.interactions VALUES (1586836425171533824);
INSERT INTO public.interactions VALUES (1586836425188311040);
INSERT INTO public.interactions VALUES (1586836425217671168);
INSERT INTO public.interactions VALUES (1586836425234448384);
INSERT INTO public.interactions VALUES (1586836425628712960);
INSERT INTO public.interactions VALUES (1586836425918119936);
INSERT INTO public.interactions VALUES (1586836426127835137);
INSERT INTO public.interactions VALUES (1586836426153000960);
INSERT INTO public.interactions VALUES (1586836426186555392);
INSERT INTO public.interactions VALUES (1586836426207526912);
INSERT INTO public.interactions VALUES (1586836426232692736);
INSERT INTO public.interactions VALUES (1586836426257858560);
INSERT INTO public.interactions VALUES (1586836426278830080);
INSERT INTO public.interactions VALUES (1586836426312384512);
INSERT INTO public.interactions VALUES (1586836426547265537);
INSERT INTO public.interactions VALUES (1586836426572431360);
INSERT INTO public.interactions VALUES (1586836426610180096);
INSERT INTO public.interactions VALUES (1586836426635345920);
INSERT INTO public.interactions VALUES (1586836426660511744);
INSERT INTO public.interactions VALUES (1586836426769563649);
INSERT INTO public.interactions VALUES (1586836426798923776);
INSERT INTO public.interactions VALUES (1586836426845061120);
INSERT INTO public.interactions VALUES (1586836426866032640);
INSERT INTO public.interactions VALUES (1586836427012833280);
INSERT INTO public.interactions VALUES (1586836427037999104);
INSERT INTO public.interactions VALUES (1586836427075747840);
INSERT INTO public.interactions VALUES (1586836427096719360);
INSERT INTO public.interactions VALUES (1586836427117690880);
INSERT INTO public.interactions VALUES (1586836427142856704);
INSERT INTO public.interactions VALUES (1586836427163828224);
INSERT INTO public.interactions VALUES (1586836427201576960);
INSERT INTO public.interactions VALUES (1586836427461623809);
INSERT INTO public.interactions VALUES (1586836427490983936);
INSERT INTO public.interactions VALUES (1586836427528732672);
INSERT INTO public.interactions VALUES (1586836427549704192);
INSERT INTO public.interactions VALUES (1586836427574870016);
INSERT INTO public.interactions VALUES (1586836427595841536);
INSERT INTO public.interactions VALUES (1586836427616813056);
INSERT INTO public.interactions VALUES (1586836427646173184);
INSERT INTO public.interactions VALUES (1586836427910414336);
INSERT INTO public.interactions VALUES (1586836427935580160);
INSERT INTO public.interactions VALUES (1586836427969134592);
INSERT INTO public.interactions VALUES (1586836427990106112);
INSERT INTO public.interactions VALUES (1586836428015271936);
INSERT INTO public.interactions VALUES (1586836428036243456);
INSERT INTO public.interactions VALUES (1586836428057214976);
INSERT INTO public.interactions VALUES (1586836428086575104);
INSERT INTO public.interactions VALUES (1586836428111740929);
INSERT INTO public.interactions VALUES (1586836428132712448);
INSERT INTO public.interactions VALUES (1586836428170461184);
INSERT INTO public.interactions VALUES (1586836428191432704);
INSERT INTO public.interactions VALUES (1586836428208209920);
INSERT INTO public.interactions VALUES (1586836428229181440);
INSERT INTO public.interactions VALUES (1586836428241764352);
INSERT INTO public.interactions VALUES (1586836428262735872);
INSERT INTO public.interactions VALUES (1586836428619251713);
INSERT INTO public.interactions VALUES (1586836428644417536);
INSERT INTO public.interactions VALUES (1586836428669583360);
INSERT INTO public.interactions VALUES (1586836428686360576);
INSERT INTO public.interactions VALUES (1586836428703137792);
INSERT INTO public.interactions VALUES (1586836428719915008);
INSERT INTO public.interactions VALUES (1586836471275323393);
INSERT INTO public.interactions VALUES (1586836513444855808);
INSERT INTO public.interactions VALUES (1586836513470021632);
INSERT INTO public.interactions VALUES (1586836513495187456);
INSERT INTO public.interactions VALUES (1586836513511964672);
INSERT INTO public.interactions VALUES (1586836513537130496);
INSERT INTO public.interactions VALUES (1586836513553907712);
INSERT INTO public.interactions VALUES (1586836513570684928);
INSERT INTO public.interactions VALUES (1586836513587462144);
INSERT INTO public.interactions VALUES (1586836513604239360);
INSERT INTO public.interactions VALUES (1586836513621016576);
INSERT INTO public.interactions VALUES (1586836513637793792);
INSERT INTO public.interactions VALUES (1586836513654571008);
INSERT INTO public.interactions VALUES (1586836513671348224);
INSERT INTO public.interactions VALUES (1586836513738457088);
INSERT INTO public.interactions VALUES (1586836515781083136);
INSERT INTO public.interactions VALUES (1586836515802054656);
INSERT INTO public.interactions VALUES (1586836515860774913);
INSERT INTO public.interactions VALUES (1586836515911106560);
INSERT INTO public.interactions VALUES (1586836515940466688);
INSERT INTO public.interactions VALUES (1586836515957243904);
INSERT INTO public.interactions VALUES (1586836515978215424);
INSERT INTO public.interactions VALUES (1586836515994992640);
INSERT INTO public.interactions VALUES (1586836516015964160);
INSERT INTO public.interactions VALUES (1586836516041129984);
INSERT INTO public.interactions VALUES (1586836516104044544);
INSERT INTO public.interactions VALUES (1586836516162764800);
INSERT INTO public.interactions VALUES (1586836516267622401);
INSERT INTO public.interactions VALUES (1586836516284399616);
INSERT INTO public.interactions VALUES (1586836516309565440);
INSERT INTO public.interactions VALUES (1586836516355702784);
INSERT INTO public.interactions VALUES (1586836516376674304);
INSERT INTO public.interactions VALUES (1586836516410228736);
INSERT INTO public.interactions VALUES (1586836516435394560);
INSERT INTO public.interactions VALUES (1586836516510892033);
INSERT INTO public.interactions VALUES (1586836516527669248);
INSERT INTO public.interactions VALUES (1586836516552835072);
INSERT INTO public.interactions VALUES (1586836516682858497);
INSERT INTO public.interactions VALUES (1586836516699635712);
INSERT INTO public.interactions VALUES (1586836516863213569);
INSERT INTO public.interactions VALUES (1586836516879990784);
INSERT INTO public.interactions VALUES (1586836516896768000);
INSERT INTO public.interactions VALUES (1586836516930322432);
INSERT INTO public.interactions VALUES (1586836516947099648);
INSERT INTO public.interactions VALUES (1586836516980654080);
INSERT INTO public.interactions VALUES (1586836516997431296);
INSERT INTO public.interactions VALUES (1586836517068734464);
INSERT INTO public.interactions VALUES (1586836517119066112);
INSERT INTO public.interactions VALUES (1586836517131649024);
INSERT INTO public.interactions VALUES (1586836517152620544);
INSERT INTO public.interactions VALUES (1586836517181980672);
INSERT INTO public.interactions VALUES (1586836517202952192);
INSERT INTO public.interactions VALUES (1586836517236506624);
INSERT INTO public.interactions VALUES (1586836517257478144);
INSERT INTO public.interactions VALUES (1586836517270061056);
INSERT INTO public.interactions VALUES (1586836517303615488);
INSERT INTO public.interactions VALUES (1586836517332975616);
INSERT INTO public.interactions VALUES (1586836517345558528);
INSERT INTO public.interactions VALUES (1586836517379112960);
INSERT INTO public.interactions VALUES (1586836517395890176);
INSERT INTO public.interactions VALUES (1586836517408473088);
INSERT INTO public.interactions VALUES (1586836517504942081);
INSERT INTO public.interactions VALUES (1586836517521719296);
INSERT INTO public.interactions VALUES (1586836517546885120);
INSERT INTO public.interactions VALUES (1586836517567856640);
INSERT INTO public.interactions VALUES (1586836517588828160);
INSERT INTO public.interactions VALUES (1586836517639159808);
INSERT INTO public.interactions VALUES (1586836517702074369);
INSERT INTO public.interactions VALUES (1586836517802737665);
INSERT INTO public.interactions VALUES (1586836517928566784);
INSERT INTO public.interactions VALUES (1586836518482214913);
INSERT INTO public.interactions VALUES (1586836518658375681);
INSERT INTO public.interactions VALUES (1586836518679347200);
INSERT INTO public.interactions VALUES (1586836518704513024);
INSERT INTO public.interactions VALUES (1586836518721290240);
INSERT INTO public.interactions VALUES (1586836518738067456);
INSERT INTO public.interactions VALUES (1586836518754844672);
INSERT INTO public.interactions VALUES (1586836518767427584);
INSERT INTO public.interactions VALUES (1586836424877932544);
INSERT INTO public.interactions VALUES (1586836425058287617);
INSERT INTO public.interactions VALUES (1586836425280585728);
INSERT INTO public.interactions VALUES (1586836425309945856);
INSERT INTO public.interactions VALUES (1586836425335111680);
INSERT INTO public.interactions VALUES (1586836425372860416);
INSERT INTO public.interactions VALUES (1586836425398026240);
INSERT INTO public.interactions VALUES (1586836425423192064);
INSERT INTO public.interactions VALUES (1586836425444163584);
INSERT INTO public.interactions VALUES (1586836425469329408);
INSERT INTO public.interactions VALUES (1586836425498689536);
INSERT INTO public.interactions VALUES (1586836425536438272);
INSERT INTO public.interactions VALUES (1586836425561604096);
INSERT INTO public.interactions VALUES (1586836425603547136);
INSERT INTO public.interactions VALUES (1586836425955868672);
INSERT INTO public.interactions VALUES (1586836425981034496);
INSERT INTO public.interactions VALUES (1586836426014588928);
INSERT INTO public.interactions VALUES (1586836426039754752);
INSERT INTO public.interactions VALUES (1586836426064920576);
INSERT INTO public.interactions VALUES (1586836426085892096);
INSERT INTO public.interactions VALUES (1586836426102669312);
INSERT INTO public.interactions VALUES (1586836426345938944);
INSERT INTO public.interactions VALUES (1586836426366910464);
INSERT INTO public.interactions VALUES (1586836426408853504);
INSERT INTO public.interactions VALUES (1586836426425630720);
INSERT INTO public.interactions VALUES (1586836426450796544);
INSERT INTO public.interactions VALUES (1586836426471768064);
INSERT INTO public.interactions VALUES (1586836426492739584);
INSERT INTO public.interactions VALUES (1586836426517905408);
INSERT INTO public.interactions VALUES (1586836426681483264);
INSERT INTO public.interactions VALUES (1586836426702454784);
INSERT INTO public.interactions VALUES (1586836426736009216);
INSERT INTO public.interactions VALUES (1586836426891198464);
INSERT INTO public.interactions VALUES (1586836426916364288);
INSERT INTO public.interactions VALUES (1586836426937335808);
INSERT INTO public.interactions VALUES (1586836426975084544);
INSERT INTO public.interactions VALUES (1586836427235131392);
INSERT INTO public.interactions VALUES (1586836427256102912);
INSERT INTO public.interactions VALUES (1586836427293851648);
INSERT INTO public.interactions VALUES (1586836427319017472);
INSERT INTO public.interactions VALUES (1586836427344183296);
INSERT INTO public.interactions VALUES (1586836427369349120);
INSERT INTO public.interactions VALUES (1586836427394514944);
INSERT INTO public.interactions VALUES (1586836427423875072);
INSERT INTO public.interactions VALUES (1586836427679727617);
INSERT INTO public.interactions VALUES (1586836427704893440);
INSERT INTO public.interactions VALUES (1586836427751030784);
INSERT INTO public.interactions VALUES (1586836427772002304);
INSERT INTO public.interactions VALUES (1586836427797168128);
INSERT INTO public.interactions VALUES (1586836427818139648);
INSERT INTO public.interactions VALUES (1586836427839111168);
INSERT INTO public.interactions VALUES (1586836427872665600);
INSERT INTO public.interactions VALUES (1586836428287901696);
INSERT INTO public.interactions VALUES (1586836428300484608);
INSERT INTO public.interactions VALUES (1586836428329844736);
INSERT INTO public.interactions VALUES (1586836428350816256);
INSERT INTO public.interactions VALUES (1586836428367593472);
INSERT INTO public.interactions VALUES (1586836428384370688);
INSERT INTO public.interactions VALUES (1586836428401147904);
INSERT INTO public.interactions VALUES (1586836428430508032);
INSERT INTO public.interactions VALUES (1586836428464062464);
INSERT INTO public.interactions VALUES (1586836428480839680);
INSERT INTO public.interactions VALUES (1586836428510199808);
INSERT INTO public.interactions VALUES (1586836428526977024);
INSERT INTO public.interactions VALUES (1586836428539559936);
INSERT INTO public.interactions VALUES (1586836428552142848);
INSERT INTO public.interactions VALUES (1586836428564725760);
INSERT INTO public.interactions VALUES (1586836428589891584);
INSERT INTO public.interactions VALUES (1586836471296294912);
INSERT INTO public.interactions VALUES (1586836471321460736);
INSERT INTO public.interactions VALUES (1586836471338237952);
INSERT INTO public.interactions VALUES (1586836471355015168);
INSERT INTO public.interactions VALUES (1586836471371792384);
INSERT INTO public.interactions VALUES (1586836471388569600);
INSERT INTO public.interactions VALUES (1586836471401152512);
INSERT INTO public.interactions VALUES (1586836471417929728);
INSERT INTO public.interactions VALUES (1586836471434706944);
INSERT INTO public.interactions VALUES (1586836513402912769);
INSERT INTO public.interactions VALUES (1586836526203928576);
INSERT INTO public.interactions VALUES (1586836526287814657);
INSERT INTO public.interactions VALUES (1586836526304591872);
INSERT INTO public.interactions VALUES (1586836526338146304);
INSERT INTO public.interactions VALUES (1586836526447198208);
INSERT INTO public.interactions VALUES (1586836526463975424);
INSERT INTO public.interactions VALUES (1586836513709096960);
INSERT INTO public.interactions VALUES (1586836513755234304);
INSERT INTO public.interactions VALUES (1586836513784594432);
INSERT INTO public.interactions VALUES (1586836513801371648);
INSERT INTO public.interactions VALUES (1586836513822343168);
INSERT INTO public.interactions VALUES (1586836513847508992);
INSERT INTO public.interactions VALUES (1586836513864286208);
INSERT INTO public.interactions VALUES (1586836514560540672);
INSERT INTO public.interactions VALUES (1586836514946416640);
INSERT INTO public.interactions VALUES (1586836515005136896);
INSERT INTO public.interactions VALUES (1586836515747528704);
INSERT INTO public.interactions VALUES (1586836515831414784);
INSERT INTO public.interactions VALUES (1586836515890135041);
INSERT INTO public.interactions VALUES (1586836516074684416);
INSERT INTO public.interactions VALUES (1586836516129210369);
INSERT INTO public.interactions VALUES (1586836516183736320);
INSERT INTO public.interactions VALUES (1586836516208902144);
INSERT INTO public.interactions VALUES (1586836516246650881);
INSERT INTO public.interactions VALUES (1586836516326342657);
INSERT INTO public.interactions VALUES (1586836516397645824);
INSERT INTO public.interactions VALUES (1586836516456366080);
INSERT INTO public.interactions VALUES (1586836516473143296);
INSERT INTO public.interactions VALUES (1586836516494114816);
INSERT INTO public.interactions VALUES (1586836516573806592);
INSERT INTO public.interactions VALUES (1586836516590583808);
INSERT INTO public.interactions VALUES (1586836516611555328);
INSERT INTO public.interactions VALUES (1586836516628332544);
INSERT INTO public.interactions VALUES (1586836516666081280);
INSERT INTO public.interactions VALUES (1586836516749967360);
INSERT INTO public.interactions VALUES (1586836516762550273);
INSERT INTO public.interactions VALUES (1586836516775133184);
INSERT INTO public.interactions VALUES (1586836516791910400);
INSERT INTO public.interactions VALUES (1586836516808687617);
INSERT INTO public.interactions VALUES (1586836516821270528);
INSERT INTO public.interactions VALUES (1586836516846436352);
INSERT INTO public.interactions VALUES (1586836516913545217);
INSERT INTO public.interactions VALUES (1586836516968071168);
INSERT INTO public.interactions VALUES (1586836517018402816);
INSERT INTO public.interactions VALUES (1586836517030985728);
INSERT INTO public.interactions VALUES (1586836517047762944);
INSERT INTO public.interactions VALUES (1586836517081317376);
INSERT INTO public.interactions VALUES (1586836517102288896);
INSERT INTO public.interactions VALUES (1586836517169397761);
INSERT INTO public.interactions VALUES (1586836517219729409);
INSERT INTO public.interactions VALUES (1586836517291032576);
INSERT INTO public.interactions VALUES (1586836517362335745);
INSERT INTO public.interactions VALUES (1586836517425250305);
INSERT INTO public.interactions VALUES (1586836517437833216);
INSERT INTO public.interactions VALUES (1586836517458804736);
INSERT INTO public.interactions VALUES (1586836517479776256);
INSERT INTO public.interactions VALUES (1586836517622382592);
INSERT INTO public.interactions VALUES (1586836517731434496);
INSERT INTO public.interactions VALUES (1586836517748211712);
INSERT INTO public.interactions VALUES (1586836517773377536);
INSERT INTO public.interactions VALUES (1586836517785960448);
INSERT INTO public.interactions VALUES (1586836517827903488);
INSERT INTO public.interactions VALUES (1586836517899206656);
INSERT INTO public.interactions VALUES (1586836517953732609);
INSERT INTO public.interactions VALUES (1586836517978898432);
INSERT INTO public.interactions VALUES (1586836518008258560);
INSERT INTO public.interactions VALUES (1586836518033424385);
INSERT INTO public.interactions VALUES (1586836518054395904);
INSERT INTO public.interactions VALUES (1586836518108921856);
INSERT INTO public.interactions VALUES (1586836518134087681);
INSERT INTO public.interactions VALUES (1586836518201196544);
INSERT INTO public.interactions VALUES (1586836518222168064);
INSERT INTO public.interactions VALUES (1586836518247333888);
INSERT INTO public.interactions VALUES (1586836518264111105);
INSERT INTO public.interactions VALUES (1586836518280888321);
INSERT INTO public.interactions VALUES (1586836518297665537);
INSERT INTO public.interactions VALUES (1586836518314442753);
INSERT INTO public.interactions VALUES (1586836518331219969);
INSERT INTO public.interactions VALUES (1586836518352191489);
INSERT INTO public.interactions VALUES (1586836518373163008);
INSERT INTO public.interactions VALUES (1586836518389940224);
INSERT INTO public.interactions VALUES (1586836518423494656);
INSERT INTO public.interactions VALUES (1586836518440271873);
INSERT INTO public.interactions VALUES (1586836518461243392);
INSERT INTO public.interactions VALUES (1586836518503186432);
INSERT INTO public.interactions VALUES (1586836518532546560);
INSERT INTO public.interactions VALUES (1586836518549323776);
INSERT INTO public.interactions VALUES (1586836518566100992);
INSERT INTO public.interactions VALUES (1586836518582878208);
INSERT INTO public.interactions VALUES (1586836518595461120);
INSERT INTO public.interactions VALUES (1586836518620626944);
INSERT INTO public.interactions VALUES (1586836518637404160);
INSERT INTO public.interactions VALUES (1586836526145208320);
INSERT INTO public.interactions VALUES (1586836526224900096);
INSERT INTO public.interactions VALUES (1586836526258454528);
INSERT INTO public.interactions VALUES (1586836526363312129);
INSERT INTO public.interactions VALUES (1586836526384283648);
INSERT INTO public.interactions VALUES (1586836526417838080);


--
-- Data for Name: prefs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prefs VALUES (1200000000000000168, '{"shapes":false,"theme":"fruit","pings":"invites","refuses_challenges":false}');
INSERT INTO public.prefs VALUES (1200000000000000169, '{"shapes":false,"theme":"night","pings":"never","refuses_challenges":false}');
INSERT INTO public.prefs VALUES (1200000000000000171, '{"shapes":true,"theme":"classic","pings":"turns","refuses_challenges":true}');
INSERT INTO public.prefs VALUES (1200000000000000172, '{"shapes":false,"theme":"animals","pings":"invites","refuses_challenges":false}');


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.ratings VALUES (1200000000000000003, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000003","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315204888},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315204888],[1,1662,1798315204888]]}');
INSERT INTO public.ratings VALUES (1200000000000000004, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000004","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798315204888},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315204888],[1,1338,1798315204888]]}');
INSERT INTO public.ratings VALUES (1200000000000000006, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000006","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315204921},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315204921],[1,1662,1798315204921]]}');
INSERT INTO public.ratings VALUES (1200000000000000007, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000007","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798315204921},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315204921],[1,1338,1798315204921]]}');
INSERT INTO public.ratings VALUES (1200000000000000009, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000009","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315204949},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315204949],[1,1662,1798315204949]]}');
INSERT INTO public.ratings VALUES (1200000000000000010, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000010","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798315204949},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315204949],[1,1338,1798315204949]]}');
INSERT INTO public.ratings VALUES (1200000000000000012, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000012","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315204980},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315204980],[1,1662,1798315204980]]}');
INSERT INTO public.ratings VALUES (1200000000000000013, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000013","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798315204980},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315204980],[1,1338,1798315204980]]}');
INSERT INTO public.ratings VALUES (1200000000000000015, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000015","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315205018},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315205018],[1,1662,1798315205018]]}');
INSERT INTO public.ratings VALUES (1200000000000000016, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000016","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798315205018},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315205018],[1,1338,1798315205018]]}');
INSERT INTO public.ratings VALUES (1200000000000000018, 800, 1, 1, 1662311, 0, '{"guild":"800","season":1,"player":"1200000000000000018","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315205052},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315205052],[1,1662,1798315205052]]}');
INSERT INTO public.ratings VALUES (1200000000000000019, 800, 1, 1, 1337689, 0, '{"guild":"800","season":1,"player":"1200000000000000019","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798315205052},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315205052],[1,1338,1798315205052]]}');
INSERT INTO public.ratings VALUES (1200000000000000003, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000003","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798315205091},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315205091],[1,1338,1798315205091]]}');
INSERT INTO public.ratings VALUES (1200000000000000004, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000004","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315205091},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315205091],[1,1662,1798315205091]]}');
INSERT INTO public.ratings VALUES (1200000000000000027, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000027","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315212022},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315212022],[1,1662,1798315212022]]}');
INSERT INTO public.ratings VALUES (1200000000000000025, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000025","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798315212062},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":1,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798315212062],[1,1662,1798315212062]]}');
INSERT INTO public.ratings VALUES (1200000000000000024, 800, 2, 1, 1500000, 0, '{"guild":"800","season":2,"player":"1200000000000000024","games":1,"rating":{"value":1500000,"deviation":290319,"volatility":59999,"at":1798315212092},"record":{"red":{"wins":0,"draws":1,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798315212092],[1,1500,1798315212092]]}');
INSERT INTO public.ratings VALUES (1200000000000000029, 800, 2, 2, 1376098, 0, '{"guild":"800","season":2,"player":"1200000000000000029","games":2,"rating":{"value":1376098,"deviation":253653,"volatility":59999,"at":1798401679599},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":1,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315212092],[1,1500,1798315212092],[2,1376,1798401679599]]}');
INSERT INTO public.ratings VALUES (1200000000000000041, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000041","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401673832},"record":{"red":{"wins":0,"draws":0,"losses":1},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798401673832],[1,1338,1798401673832]]}');
INSERT INTO public.ratings VALUES (1200000000000000042, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000042","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401673832},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":1,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401673832],[1,1662,1798401673832]]}');
INSERT INTO public.ratings VALUES (1200000000000000044, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000044","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401673872},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401673872],[1,1662,1798401673872]]}');
INSERT INTO public.ratings VALUES (1200000000000000045, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000045","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401673872},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401673872],[1,1338,1798401673872]]}');
INSERT INTO public.ratings VALUES (1200000000000000023, 800, 2, 1, 1667493, 0, '{"guild":"800","season":2,"player":"1200000000000000023","games":1,"rating":{"value":1667493,"deviation":281340,"volatility":60000,"at":1798401679599},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401679599],[1,1667,1798401679599]]}');
INSERT INTO public.ratings VALUES (1200000000000000026, 800, 2, 2, 1207962, 0, '{"guild":"800","season":2,"player":"1200000000000000026","games":2,"rating":{"value":1207962,"deviation":247599,"volatility":60000,"at":1798401679623},"record":{"red":{"wins":0,"draws":0,"losses":1},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798315212062],[1,1338,1798315212062],[2,1208,1798401679623]]}');
INSERT INTO public.ratings VALUES (1200000000000000028, 800, 2, 2, 1467416, 0, '{"guild":"800","season":2,"player":"1200000000000000028","games":2,"rating":{"value":1467416,"deviation":247599,"volatility":60000,"at":1798401679623},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":1,"best_streak":1,"history":[[0,1500,1798315212022],[1,1338,1798315212022],[2,1467,1798401679623]]}');
INSERT INTO public.ratings VALUES (1200000000000000021, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000021","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401679645},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401679645],[1,1662,1798401679645]]}');
INSERT INTO public.ratings VALUES (1200000000000000032, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000032","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401679645},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401679645],[1,1338,1798401679645]]}');
INSERT INTO public.ratings VALUES (1200000000000000055, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000055","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401683049},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401683049],[1,1662,1798401683049]]}');
INSERT INTO public.ratings VALUES (1200000000000000057, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000057","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401683049},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401683049],[1,1338,1798401683049]]}');
INSERT INTO public.ratings VALUES (1200000000000000054, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000054","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401683075},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401683075],[1,1662,1798401683075]]}');
INSERT INTO public.ratings VALUES (1200000000000000056, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000056","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401683075},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401683075],[1,1338,1798401683075]]}');
INSERT INTO public.ratings VALUES (1200000000000000074, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000074","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401685426},"record":{"red":{"wins":0,"draws":0,"losses":1},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798401685426],[1,1338,1798401685426]]}');
INSERT INTO public.ratings VALUES (1200000000000000075, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000075","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401685426},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":1,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401685426],[1,1662,1798401685426]]}');
INSERT INTO public.ratings VALUES (1200000000000000077, 800, 2, 1, 1500000, 0, '{"guild":"800","season":2,"player":"1200000000000000077","games":1,"rating":{"value":1500000,"deviation":290319,"volatility":59999,"at":1798401685473},"record":{"red":{"wins":0,"draws":1,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798401685473],[1,1500,1798401685473]]}');
INSERT INTO public.ratings VALUES (1200000000000000078, 800, 2, 1, 1500000, 0, '{"guild":"800","season":2,"player":"1200000000000000078","games":1,"rating":{"value":1500000,"deviation":290319,"volatility":59999,"at":1798401685473},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":1,"losses":0}},"streak":0,"best_streak":0,"history":[[0,1500,1798401685473],[1,1500,1798401685473]]}');
INSERT INTO public.ratings VALUES (1200000000000000101, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000101","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401685762},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401685762],[1,1662,1798401685762]]}');
INSERT INTO public.ratings VALUES (1200000000000000102, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000102","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401685762},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401685762],[1,1338,1798401685762]]}');
INSERT INTO public.ratings VALUES (1200000000000000105, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000105","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401685829},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401685829],[1,1338,1798401685829]]}');
INSERT INTO public.ratings VALUES (1200000000000000116, 800, 2, 10, 1477148, 0, '{"guild":"800","season":2,"player":"1200000000000000116","games":10,"rating":{"value":1477148,"deviation":128776,"volatility":60008,"at":1798401686567},"record":{"red":{"wins":5,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":5}},"streak":0,"best_streak":1,"history":[[0,1500,1798401686123],[1,1662,1798401686123],[2,1433,1798401686180],[3,1582,1798401686234],[4,1449,1798401686288],[5,1551,1798401686341],[6,1463,1798401686394],[7,1536,1798401686446],[8,1471,1798401686489],[9,1527,1798401686528],[10,1477,1798401686567]]}');
INSERT INTO public.ratings VALUES (1200000000000000117, 800, 2, 10, 1522852, 0, '{"guild":"800","season":2,"player":"1200000000000000117","games":10,"rating":{"value":1522852,"deviation":128776,"volatility":60008,"at":1798401686567},"record":{"red":{"wins":5,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":5}},"streak":1,"best_streak":1,"history":[[0,1500,1798401686123],[1,1338,1798401686123],[2,1567,1798401686180],[3,1418,1798401686234],[4,1551,1798401686288],[5,1449,1798401686341],[6,1537,1798401686394],[7,1464,1798401686446],[8,1529,1798401686489],[9,1473,1798401686528],[10,1523,1798401686567]]}');
INSERT INTO public.ratings VALUES (1200000000000000113, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000113","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401686022},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401686022],[1,1662,1798401686022]]}');
INSERT INTO public.ratings VALUES (1200000000000000114, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000114","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401686022},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401686022],[1,1338,1798401686022]]}');
INSERT INTO public.ratings VALUES (1200000000000000138, 800, 2, 1, 1662311, 0, '{"guild":"800","season":2,"player":"1200000000000000138","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401707417},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401707417],[1,1662,1798401707417]]}');
INSERT INTO public.ratings VALUES (1200000000000000139, 800, 2, 1, 1337689, 0, '{"guild":"800","season":2,"player":"1200000000000000139","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401707417},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401707417],[1,1338,1798401707417]]}');
INSERT INTO public.ratings VALUES (1200000000000000239, 810, 1, 1, 1662311, 0, '{"guild":"810","season":1,"player":"1200000000000000239","games":1,"rating":{"value":1662311,"deviation":290319,"volatility":60000,"at":1798401708032},"record":{"red":{"wins":1,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":0}},"streak":1,"best_streak":1,"history":[[0,1500,1798401708032],[1,1662,1798401708032]]}');
INSERT INTO public.ratings VALUES (1200000000000000240, 810, 1, 1, 1337689, 0, '{"guild":"810","season":1,"player":"1200000000000000240","games":1,"rating":{"value":1337689,"deviation":290319,"volatility":60000,"at":1798401708032},"record":{"red":{"wins":0,"draws":0,"losses":0},"yellow":{"wins":0,"draws":0,"losses":1}},"streak":0,"best_streak":0,"history":[[0,1500,1798401708032],[1,1338,1798401708032]]}');


--
-- Data for Name: reviews; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.reviews VALUES ('4455667', '[[1,1,null],[-1,-1,null],[-2,1,4],[-18,2,6],[18,18,null],[-18,-18,null],[18,18,null]]');


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tournaments VALUES (216894777417994569, 800, 1200000000000000033, 1798315212110, 8, 1200000000000000034, 'cancelled', 1, NULL, '{"id":"30290a6a1a31149","guild":"800","channel":"1200000000000000033","version":8,"host":"1200000000000000034","format":{"name":null,"rounds":2,"pace":"30s"},"stage":"cancelled","created_at":1798315212110,"entrants":[{"player":"1200000000000000035","withdrawn":false},{"player":"1200000000000000036","withdrawn":false},{"player":"1200000000000000034","withdrawn":false}],"rounds":[{"paired_at":1798315212140,"pairs":[{"seats":{"red":0,"yellow":2},"game":"54afbe6378c884","finish":null}],"bye":1}],"announced":1,"card":"1586473728428998656"}');
INSERT INTO public.tournaments VALUES (876903851013684590, 800, 1200000000000000020, 1798315205106, 20, 1200000000000000021, 'running', 2, NULL, '{"id":"c2b63680dd7bd6e","guild":"800","channel":"1200000000000000020","version":20,"host":"1200000000000000021","format":{"name":"Winter cup","rounds":3,"pace":"1d"},"stage":"running","created_at":1798315205106,"entrants":[{"player":"1200000000000000027","withdrawn":false},{"player":"1200000000000000028","withdrawn":false},{"player":"1200000000000000026","withdrawn":false},{"player":"1200000000000000025","withdrawn":false},{"player":"1200000000000000024","withdrawn":false},{"player":"1200000000000000029","withdrawn":false},{"player":"1200000000000000030","withdrawn":false},{"player":"1200000000000000021","withdrawn":false},{"player":"1200000000000000022","withdrawn":true},{"player":null,"withdrawn":true},{"player":"1200000000000000032","withdrawn":false},{"player":"1200000000000000023","withdrawn":false}],"rounds":[{"paired_at":1798315205179,"pairs":[{"seats":{"red":0,"yellow":1},"game":"b8da5d410fb4794","finish":{"played":{"win":"red"}}},{"seats":{"red":2,"yellow":3},"game":"2fede37f51cab24","finish":{"played":{"win":"yellow"}}},{"seats":{"red":4,"yellow":5},"game":"bebb7b5699e1305","finish":{"played":"draw"}},{"seats":{"red":6,"yellow":7},"game":"77e5002e912af89","finish":"void"},{"seats":{"red":8,"yellow":9},"game":"9175fdda03edf25","finish":{"played":{"win":"yellow"}}},{"seats":{"red":10,"yellow":11},"game":"5f632e518aeea00","finish":{"absent":"red"}}],"bye":null},{"paired_at":1798401673870,"pairs":[{"seats":{"red":3,"yellow":0},"game":"d7ffe367f4f9c28","finish":null},{"seats":{"red":9,"yellow":4},"game":"f5c08bf0591863c","finish":null},{"seats":{"red":11,"yellow":5},"game":"cb5fc702fc5ed51","finish":null},{"seats":{"red":1,"yellow":2},"game":"95ba316e0010b68","finish":null},{"seats":{"red":7,"yellow":10},"game":"306435158c4f019","finish":null}],"bye":6}],"announced":2,"card":"1586473699060482048"}');
INSERT INTO public.tournaments VALUES (40727677926119534, 800, 1200000000000000063, 1798401685313, 4, 1200000000000000064, 'open', 0, 1799006485313, '{"id":"90b19b7750186e","guild":"800","channel":"1200000000000000063","version":4,"host":"1200000000000000064","format":{"name":null,"rounds":null,"pace":"5m"},"stage":"open","created_at":1798401685313,"entrants":[{"player":"1200000000000000064","withdrawn":false},{"player":"1200000000000000065","withdrawn":false},{"player":"1200000000000000066","withdrawn":false}],"rounds":[],"announced":0,"card":"1586836423326040064"}');
INSERT INTO public.tournaments VALUES (134168038770190523, 800, 1200000000000000106, 1798401685866, 2, NULL, 'cancelled', 0, NULL, '{"id":"1dca91ed31ba8bb","guild":"800","channel":"1200000000000000106","version":2,"host":null,"format":{"name":null,"rounds":null,"pace":"5m"},"stage":"cancelled","created_at":1798401685866,"entrants":[],"rounds":[],"announced":0,"card":"1586836425649684480"}');
INSERT INTO public.tournaments VALUES (293323371256493908, 800, 1200000000000000053, 1798401680715, 10, 1200000000000000054, 'finished', 1, NULL, '{"id":"412180d54103754","guild":"800","channel":"1200000000000000053","version":10,"host":"1200000000000000054","format":{"name":null,"rounds":1,"pace":"3+2"},"stage":"finished","created_at":1798401680715,"entrants":[{"player":"1200000000000000055","withdrawn":false},{"player":"1200000000000000057","withdrawn":false},{"player":"1200000000000000054","withdrawn":false},{"player":"1200000000000000056","withdrawn":false}],"rounds":[{"paired_at":1798401680745,"pairs":[{"seats":{"red":0,"yellow":1},"game":"7e1c2f4d73a622e","finish":{"played":{"win":"red"}}},{"seats":{"red":2,"yellow":3},"game":"3410e80bafd0d35","finish":{"played":{"win":"red"}}}],"bye":null}],"announced":2,"card":"1586836404040630272"}');
INSERT INTO public.tournaments VALUES (970949920810179065, 800, 1200000000000000067, 1798401685338, 4, 1200000000000000068, 'open', 0, 1799006485338, '{"id":"d7981cf049599f9","guild":"800","channel":"1200000000000000067","version":4,"host":"1200000000000000068","format":{"name":null,"rounds":null,"pace":"1d"},"stage":"open","created_at":1798401685338,"entrants":[{"player":"1200000000000000068","withdrawn":false},{"player":"1200000000000000069","withdrawn":false},{"player":"1200000000000000070","withdrawn":false}],"rounds":[],"announced":0,"card":"1586836423435091968"}');
INSERT INTO public.tournaments VALUES (49726606798091070, 800, 1200000000000000071, 1798401685365, 1, 1200000000000000072, 'open', 0, 1799006485365, '{"id":"b0aa15de15f33e","guild":"800","channel":"1200000000000000071","version":1,"host":"1200000000000000072","format":{"name":null,"rounds":null,"pace":"5m","language":"fr"},"stage":"open","created_at":1798401685365,"entrants":[],"rounds":[],"announced":0,"card":"1586836423548338176"}');
INSERT INTO public.tournaments VALUES (715307024188307832, 800, 1200000000000000058, 1798401685294, 4, 1200000000000000060, 'open', 0, 1799006485294, '{"id":"9ed47f2da15f978","guild":"800","channel":"1200000000000000058","version":4,"host":"1200000000000000060","format":{"name":"Café ☕ ''open''","rounds":null,"pace":"5m"},"stage":"open","created_at":1798401685294,"entrants":[{"player":"1200000000000000060","withdrawn":false},{"player":"1200000000000000061","withdrawn":false},{"player":"1200000000000000062","withdrawn":false}],"rounds":[],"announced":0,"card":"1586836423250542592"}');


--
-- Data for Name: tries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tries VALUES (1200000000000000052, 20813, 373052730049541, 1798315213393, 4, '232233322355555253774644464466661', 'solved');
INSERT INTO public.tries VALUES (1200000000000000124, 0, 283850130001153, 1798401707070, 9, '23354555333666563442', 'solved');
INSERT INTO public.tries VALUES (1200000000000000124, 0, 284955947182337, 1798401707162, 0, '', 'shown');
INSERT INTO public.tries VALUES (1200000000000000124, 0, 845554607457283, 1798401707175, 3, '14453676351', 'open');
INSERT INTO public.tries VALUES (1200000000000000052, 20814, 306781899536387, 1798401707199, 15, '144445623262233366452375536', 'solved');
INSERT INTO public.tries VALUES (1200000000000000127, 20814, 306781899536387, 1798401707290, 0, '', 'shown');
INSERT INTO public.tries VALUES (1200000000000000126, 20814, 306781899536387, 1798401707304, 6, '14444562326223336645236', 'open');


--
-- Data for Name: uptime; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.uptime VALUES (2811462934, 0, 1, 1798315204004, 1798401709907);


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: channels channels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (id);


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
-- Name: prefs prefs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prefs
    ADD CONSTRAINT prefs_pkey PRIMARY KEY (player);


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
-- Name: uptime uptime_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uptime
    ADD CONSTRAINT uptime_pkey PRIMARY KEY (process, shard, first_at);


--
-- Name: beaten_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX beaten_by_player ON public.games USING btree (COALESCE(red, yellow), COALESCE(guild, channel), beaten) WHERE (beaten IS NOT NULL);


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
-- Name: ended_by_yellow; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ended_by_yellow ON public.games USING btree (yellow, COALESCE(guild, channel), ended_at, id) WHERE (ended_at IS NOT NULL);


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
-- Name: one_for_a_host; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_for_a_host ON public.tournaments USING btree (host) WHERE (stage = ANY (ARRAY['open'::text, 'running'::text]));


--
-- Name: one_in_a_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_in_a_channel ON public.tournaments USING btree (channel) WHERE (stage = ANY (ARRAY['open'::text, 'running'::text]));


--
-- Name: rated_by_pair; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rated_by_pair ON public.games USING btree (red, yellow, guild, status, ended_at) WHERE (rated IS NOT NULL);


--
-- Name: tournaments_by_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_channel ON public.tournaments USING btree (channel, created_at);


--
-- Name: tournaments_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_due ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: tournaments_running; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_running ON public.tournaments USING btree (id) WHERE (stage = 'running'::text);


--
-- Name: void_games; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX void_games ON public.games USING btree (id) WHERE (status = 'void'::text);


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


