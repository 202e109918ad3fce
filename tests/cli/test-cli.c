/* plumbline-cli as scripts see it. Each command runs in a new folder that holds level.json and
 * replay.json, with the level as its standard input. */
#include "support.h"

typedef struct
{
  const char *name;
  /* Commands joined by " | " pipe their output on. Only the last one may fail. */
  const char *commands;
  int status;
  /* Patterns, in which * stands for anything and ' for ". */
  const char *out;
  const char *err;
} Case;

#define BROKEN "--set max_fall=63"
#define CLASSIC "new tower --preset classic -o - | "
#define RUNNER "new runner --preset classic -o - | "
#define ENDLESS "new tower --preset endless -o - | "
#define KID "new kid -o - | "
#define FLAPPY "new flappy --set count=3 --set gap=120 -o - | "
#define CAMPAIGN RUNNER "export - --to cocos --campaign -o - | "
#define REFUSED(name, commands, message)                             \
  {                                                                  \
    "refuses/" name, commands, 2, "", "plumbline-cli: " message "\n" \
  }

static const Case cases[] = {
  { "help/lists-commands", "--help", 0, "Usage:*new*export*solve*play*verify*trace*", "" },
  { "help/of-a-command", "solve --help", 0, "*--model=MODEL*--set=KEY=VALUE*", "" },
  { "version", "--version", 0, "plumbline-cli " PLUMB_VERSION "\n", "" },

  { "new/sets-values",
    "new tower --set seed=-1 --set count=7 --set drift=3 --set bands.1.drift=4 -o -", 0,
    "{*'seed': '-1',*'count': 7,*'drift': 3,*'drift': 4,*'drift': 3,*}\n", "" },
  { "new/names-its-file", "new tower -o a.json --json", 0, "{'file': 'a.json'}\n", "" },
  { "new/default-is-complete", "new tower -o a.json | solve a.json --json", 0,
    "{*'verdict': 'complete', 'optimal': true,*'end': 99,*", "" },
  { "export/lists-every-object", CLASSIC "export - --to json --set count=1 -o -", 0,
    "*'objects': [\n    {'id': 0, 'kind': 'platform', 'x': 123, 'y': 0, 'width': 84, 'height': 12, 'coins': 3, 'ceiling_speed': 0}\n  ]\n}\n",
    "" },
  { "export/solves-the-same", CLASSIC "export - --to json -o b.json | solve b.json --model nominal",
    0, "Complete (nominal model): 2040 coins, ending on platform 999\n", "" },

  { "tiled/any-command-opens-a-map", CLASSIC "export - --to tmx -o - | solve - --model nominal", 0,
    "Complete (nominal model): 2040 coins, ending on platform 999\n", "" },
  { "tiled/import-lists-what-it-skips",
    FLAPPY "export - --to tmj --route -o - | import - --type pipe=none -o a.json", 0,
    "Imported 0 objects and skipped 4\nNot imported:\n  Layer “pipe”, objects that a rule leaves out: 3 (ids 3, 1, 2)\n"
    "  Layer “route”, lines of an exported route: 1 (id 4)\n",
    "" },
  { "tiled/import-reports-in-json",
    FLAPPY "export - --to tmx -o - | import - --layer pipe=none -o a.json --json", 0,
    "{'file': 'a.json', 'imported': 0, 'skipped': 3, 'tiles': {'imported': 0, 'skipped': 0, 'objects': 0}, "
    "'not_imported': [{'layer': 'pipe', 'reason': 'left_out', 'count': 3, 'ids': [3, 1, 2]}]}\n",
    "" },
  REFUSED ("tiled-rules-for-a-level",
           "import level.json --layer a=none -o a.json",
           "--layer and --type are for Tiled maps*"),

  { "margin/lists-tight-places", CLASSIC "solve - --set count=44 --set max_fall=76 --set margin=on",
    0,
    "Complete*(2 px, 1 frame) but for these tight places:*to floor 42 is within 2 px of max fall*",
    "" },
  { "margin/is-on-with-own-physics", CLASSIC "solve - --set count=3 --set acceleration=2 --json", 0,
    "*'margin': {'pixels': 2, 'frames': 1}, 'tight': []*", "" },

  { "endless/is-typed-and-written", "new floors --set count=Endless -o -", 0,
    "*'count': 'endless',*", "" },
  { "endless/solve-states-its-range", ENDLESS "solve - --json", 0,
    "*'verdict': 'complete', 'floors': [0, 279], 'endless': true,*", "" },
  { "endless/solve-from-a-floor", ENDLESS "solve - --from 7000", 0,
    "Complete*\nFloors 7000 to 7199 of an endless level. Play starts afresh*", "" },
  { "endless/solve-finds-a-deep-break",
    ENDLESS "solve - --floors 900..901 --set max_fall=20 --model nominal --json", 1,
    "*'breaks': [{'from': 900,*", "" },
  { "endless/route-verifies",
    ENDLESS "solve - --floors 500..540 --set adaptive=1 --replay r.json | verify r.json --json", 0,
    "*'ok': true, 'outcome': 'playing',*", "" },
  { "endless/export-by-range",
    ENDLESS "export - --to json --floors 70..71 --set side_chance=0 -o -", 0,
    "*'objects': [\n    {'id': 70,*},\n    {'id': 71,*}\n  ]\n}\n", "" },
  { "endless/play-stops", ENDLESS "play - --pilot best --json", 0,
    "{'outcome': 'playing', 'frames': 36000,*", "*ten minutes*" },
  { "endless/pilot-stops-at-a-break", ENDLESS "play - --pilot best --frames 9999 --set max_fall=20",
    0, "* at frame 0 *", "*found no way on*" },
  { "endless/why-states-its-goal",
    ENDLESS "play - --pilot best --frames 1 --replay r.json | why r.json", 0,
    "*to reach floor 50.\n", "" },
  { "endless/sweep-states-its-range", ENDLESS "sweep - --seeds 1..2", 0,
    "*\n1,complete,*\n2,complete,*", "Floors 0 to 279*" },
  { "endless/curve-takes-any-range", ENDLESS "curve - --pilot best --from 9000 --count 2 --csv -",
    0, "at,*\n9000,0,*\n9001,0,*", "*" },
  REFUSED ("endless/export-without-a-range",
           ENDLESS "export - --to json -o a.json",
           "an endless level is exported by range;*"),
  REFUSED ("endless/repair", ENDLESS "repair - -o a.json", "an endless level cannot be repaired*"),
  REFUSED ("endless/in-another-game", "new flappy --set count=endless -o -", "*is not a number*"),
  REFUSED ("floors/backwards",
           ENDLESS "solve - --floors 9..3",
           "--floors: the first floor comes after the last"),
  REFUSED ("floors/too-many",
           ENDLESS "solve - --floors 0..1000000",
           "--floors: take at most 1000000 floors at a time"),
  REFUSED ("floors/past-the-end",
           "solve level.json --floors 2..5",
           "--floors: the level ends before those floors"),

  { "profile/is-saved-and-applied",
    "profile level.json --set tick_rate=30 --set gravity=900px/s2 -o p.json | new tower --profile p.json -o -",
    0, "*'gravity': 1,*'tick_rate': 30,*'file': 'p.json',*", "" },
  { "profile/changes-a-replay",
    "profile level.json " BROKEN
    " -o p.json | trace replay.json --profile p.json --set tick_rate=120",
    0, "frame,*\n1,R,242.5,*", "*" },
  { "profile/level-that-is-behind-warns",
    "profile level.json -o p.json | update . --profile p.json | profile level.json " BROKEN
    " -o p.json | solve level.json",
    0, "Complete*", "*warning: level.json: its profile has changed*" },
  { "profile/check-lists-what-is-behind",
    "profile level.json -o p.json | update level.json --profile p.json | profile level.json " BROKEN
    " -o p.json | update . --check",
    1, "./level.json: max_fall 180 → 63 px\n1 out of date, 0 up to date, 0 without a profile\n",
    "" },
  REFUSED ("profile/of-another-game",
           "profile level.json -o p.json | new flappy --profile p.json -o -",
           "the profile is for “tower”, but the level is for “flappy”"),
  { "calibrate/on-its-own-trace",
    "new tower -o t.json --set move_speed=4 --set gravity=0.5 | solve t.json --replay r.json | trace r.json | calibrate t.json - --set gravity=1 --set move_speed=7 -o f.json --picture f.svg --json",
    0, "{'settings': {*'move_speed': 4,*'gravity': 0.5,*'error': 0, *'expressible': true,*", "" },
  REFUSED ("calibrate/without-traces",
           "calibrate level.json -o a.json",
           "name the traces after the level"),

  { "export/jmap", "new kid -o - | export - --to jmap -o - | import - -o a.json --json", 0,
    "{'file': 'a.json', 'imported': *, 'skipped': 0}\n", "" },
  { "valign/is-the-articles-search", "valign --json", 0,
    "{'total': 3277, 'depth': 6, 'partial': false, 'values': [0.09997558593750, 0.10009765625000, *",
    "" },
  { "valign/one-jump", "valign-jump --hold 1 --pause 4 --set second_hold=6", 0,
    "*\n0.09997558593750 *Jump: 1+4+6\n*", "" },
  { "valign/replays", "valign --arithmetic engine --pick 0.25 --replay v.json | trace v.json", 0,
    "*,401,2000.25,0,0,*", "" },
  { "valign/in-a-map",
    "new kid --preset empty -o - | valign-map - --start 9,9 --target 12,9 --step 0.25 --json", 0,
    "{'total': 3, 'made': 3,*'possible': ['yes', 'yes', 'yes']*", "" },
  REFUSED ("valign/replay-of-the-article",
           "valign --pick 0.2 --replay v.json",
           "--replay: Only the engine’s arithmetic gives a replay"),
  REFUSED ("valign/another-game",
           "valign-map level.json --target 1,1",
           "the file is a level for “tower”, not “kid”"),
  REFUSED ("valign/operand", "valign level.json", "usage: *"),
  { "export/cocos", RUNNER "export - --to cocos --set index=5 -o -", 0,
    "{\n  'id': 'proc-6',*'speed': 320,*'obstacles': [\n    {'type': 'block', 'x': 600, 'y': -120, 'w': 163, 'h': 40},*",
    "" },
  { "play/with-a-simulated-player",
    "play level.json --pilot expert --pilot-seed 3 --replay r.json | verify r.json --json", 0,
    "*'ok': true, 'outcome': 'won',*", "" },
  { "curve/for-people", FLAPPY "curve - --runs 32", 0,
    "Simulated average player: finishes *% of runs\n  Band 0 (0 to 2): *% die at each\nPipe * is the hardest: *\nSimulated players are models*",
    "" },
  { "curve/as-json", "curve level.json --pilot best --json", 0,
    "{'pilot': 'best', 'runs': 1, 'scope': 'level', 'finish_rate': 1, 'bands': [], 'problems': [], 'points': [{'at': 0, 'difficulty': 0, 'low': 0, 'high': 0, 'survival': 1,*'best_coins': 4, 'span': 1}]}\n",
    "" },
  { "curve/as-csv-and-a-plot", FLAPPY "curve - --runs 32 --from 1 --count 1 --csv - --plot a.svg",
    0,
    "at,difficulty,low,high,survival,arrivals,deaths,coins,slack,best_coins,span\n1,*,32,*,2,1\n",
    "Simulated*" },
  { "curve/leads-to-a-death",
    FLAPPY "curve - --runs 32 --death 2 --replay r.json | verify r.json --json", 0,
    "*'ok': true, 'outcome': 'dead',*'coins': 2,*", "" },
  { "curve/takes-a-campaign-whole", RUNNER "curve - --runs 1 --set count=2 --json", 0,
    "*'scope': 'campaign'*", "" },
  { "curve/takes-a-picked-level-alone", RUNNER "curve - --runs 1 --set index=2 --json", 0,
    "*'scope': 'level'*", "" },
  { "curve/lays-replays-over", "curve level.json --runs 16 --replays . --json", 0,
    "*'observed_finish_rate': 1,*'observed': 0, 'observed_arrivals': 1, 'observed_deaths': 0}]}\n",
    "" },
  { "tune/reads-what-curve-writes",
    FLAPPY
    "curve - --runs 256 --csv t.csv | new flappy --set count=3 -o a.json | tune a.json --target t.csv --effort 1 --lock spacing -o b.json --json",
    0,
    "{'error_before': 1, 'error_after': 0.*'reached': true, 'verdict': 'complete', 'bands': [{'fit': 'reached',*",
    "" },
  { "tune/says-what-is-out-of-reach",
    FLAPPY
    "curve - --runs 64 --csv t.csv | new flappy --set count=3 -o a.json | tune a.json --target t.csv --effort 1 --lock bands.0 -o b.json",
    1, "*Band 0 is out of reach, *: its parameters are locked.*", "" },
  { "fit/says-when-nobody-died", "fit level.json --replays . --json", 1,
    "{'settings': {'average_reaction': 290, 'average_timing': *'replays': 1, 'skipped': 0, 'deaths': 0,*'matched': false}\n",
    "" },
  REFUSED ("curve/a-game-without-players",
           "new kid -o - | curve -",
           "*: the game “kid” has no simulated players"),
  REFUSED ("curve/past-the-end", "curve level.json --from 2", "--from: the level ends before that"),
  REFUSED ("tune/a-level-without-bands",
           "curve level.json --runs 1 --csv t.csv | tune level.json --target t.csv -o a.json",
           "the level has no bands to tune"),
  { "sweep/prints-a-row-a-seed", CLASSIC "sweep - --seeds 1..2 --set count=44", 0,
    "seed,verdict,coins,frames,time,branching,slack\n1,complete,*\n2,complete,*\n",
    "2 of 2 complete (100%)\n" },
  { "sweep/takes-a-shard-and-a-filter",
    CLASSIC "sweep - --seeds 1..9 --shard 2/3 --no-header --where seed=5 --jobs 1", 0,
    "5,complete,*\n", "3 of 3 complete (100%); the filter leaves 1\n" },
  { "sweep/plays-if-the-filter-needs-it",
    CLASSIC "sweep - --seeds 1..1 --set count=5 --where difficulty>1", 0,
    "seed,verdict,coins,frames,time,branching,slack,difficulty,finish_rate\n", "*" },
  { "sweep/checks-and-sums-up",
    CLASSIC "sweep - --seeds 1..3 --vary max_fall=9..180:2 --check --json --plot a.svg", 1,
    "{'rows': 6, 'complete': 3, 'broken': 3, 'unknown': 0, 'matching': 6, 'coins': {'min': *}}\n",
    "" },
  { "sweep/reaches-the-last-seed",
    CLASSIC "sweep - --seeds 18446744073709551615..18446744073709551615", 0,
    "*\n18446744073709551615,complete,*", "*" },
  REFUSED ("sweep/no-seeds",
           CLASSIC "sweep -",
           "--seeds: write the seeds as FIRST..LAST, such as 1..1000"),
  REFUSED ("sweep/too-many-seeds",
           CLASSIC "sweep - --seeds=-1..18446744073709551615",
           "--seeds: a sweep has at most 1000000000000 seeds"),
  REFUSED ("sweep/shard-zero",
           CLASSIC "sweep - --seeds 1..2 --shard 0/2",
           "--shard: write it as I/N, *"),
  REFUSED ("sweep/unknown-parameter",
           CLASSIC "sweep - --seeds 1..2 --vary luck=1..2",
           "--vary: “luck” is not known; *"),
  REFUSED ("sweep/no-bands",
           "sweep level.json --seeds 1..2",
           "level.json: the level has no bands, so every seed gives the same level"),
  { "campaign/lists-every-level", RUNNER "campaign - --set count=2", 0,
    "index,verdict,coins,frames,problems\n0,complete,5,480,0\n1,complete,6,528,2\n", "" },
  { "campaign/one-broken-level-fails",
    RUNNER
    "campaign - --set count=6 --set bands.1.block_height_min=200 --set bands.1.block_height_max=200 --json",
    1,
    "{'levels': [{'index': 0, 'verdict': 'complete', 'coins': 5, 'frames': 480, 'problems': 0}, *{'index': 5, 'verdict': 'broken', *}]}\n",
    "" },
  REFUSED ("campaign/a-single-level",
           "campaign -",
           "this is a single level, not a campaign; use solve"),
  { "why/finds-the-last-chance",
    CLASSIC "play - --pilot best --replay - | why - --set move_speed=4 --json", 0,
    "{'outcome': 'dead', *'last_chance': *, 'certain': true}\n", "" },
  { "why/its-rescue-wins",
    CLASSIC "play - --pilot best --replay - | why - --set move_speed=4 --replay - | verify -", 0,
    "*OK. Reached the bottom*", "" },
  { "why/a-broken-level-has-no-rescue", "why replay.json " BROKEN, 1, "*\nNo input could have won*",
    "" },
  { "kid/solves-for-a-target", KID "solve - --start 209,407.4 --target 240,407 --leeway --json", 0,
    "{*'verdict': 'complete', 'optimal': true, 'coins': 0, 'frames': 10,*'least_frames': 10,*'leeway': [{'frame': 1, 'down': 'R', 'up': '', 'early': 0, 'late': 25}]}\n",
    "" },
  { "kid/route-verifies",
    KID "solve - --budget 1 --single-release --replay a.json | verify a.json --json", 0,
    "*'outcome': 'won',*", "" },
  { "kid/out-of-budget-is-unknown", KID "solve - --budget 1 --input-gap 50", 3,
    "Unknown (exact model): no route found\nThe * so a route may still exist.\n", "" },
  { "kid/walled-off-is-broken", KID "solve - --start 40,40", 1,
    "Broken*no input leads from (40, 40) to the goal\n", "" },
  REFUSED ("kid/half-a-place",
           KID "solve - --target 3",
           "--target: “3” is not a place; write one such as 401,407.4"),
  REFUSED ("kid/option-for-another-game",
           "solve - --input-gap 3",
           "--input-gap: the solver of the game “tower” has no such option"),
  { "play/names-its-pilot", "new flappy -o - | play - --pilot mpc --frames 5 --replay -", 0,
    "*'pilot': 'mpc',*", "Stopped*" },
  { "play/blames-the-pilot",
    "new flappy --preset classic -o - | play - --pilot mpc --set mpc_cadence=60", 0,
    "*\nThe pilot failed: this level can be finished\n", "" },
  { "import/counts-objects",
    RUNNER "export - --to cocos -o - | import - --game runner -o a.json --json", 0,
    "{'file': 'a.json', 'imported': 9, 'skipped': 0}\n", "" },
  { "import/picks-from-a-campaign", CAMPAIGN "import - --set index=5 -o -", 0,
    "*'game': 'runner',*'index': 5,*'speed': 320*'cocos_id': 'proc-6'\n}\n",
    "Imported 22 objects and skipped 0\nThis is level 5 of 0 to 39; pick another with --set index=N\n" },
  { "import/a-level-of-our-own", "import level.json -o a.json", 0,
    "Imported 2 objects and skipped 0\n", "" },
  { "solve/picks-from-a-campaign", CAMPAIGN "solve - --set index=39 --json", 0, "*'frames': 1680,*",
    "" },
  REFUSED ("export/another-game",
           "export - --to cocos -o -",
           "the format “cocos” cannot hold a level for “tower”; it is for: runner"),
  REFUSED ("export/one-level-format",
           RUNNER "export - --to json --campaign -o -",
           "--campaign: the format “json” holds only one level"),
  REFUSED ("import/another-game",
           "import - --game runner -o -",
           "--game: the file is a level for “tower”, not “runner”"),
  REFUSED ("import/past-the-campaign",
           CAMPAIGN "import - --set index=40 -o -",
           "<stdin>: --set: the file holds only the levels 0 to 39"),

  { "repair/for-people", "repair - -o a.json " BROKEN, 0,
    "Complete after 1 edit:\n  Move platform 1 up by 1 px\n", "" },
  { "repair/as-json", "repair - -o a.json --json " BROKEN, 0,
    "{'verdict': 'complete', 'breaks_left': 0, 'edits': [{'id': 1, 'action': 'move', 'size': 1, "
    "'description': 'Move platform 1 up by 1 px'}]}\n",
    "" },
  { "repair/writes-a-complete-level", CLASSIC "repair - -o a.json --set max_fall=74 | solve a.json",
    0, "Complete*", "" },
  { "repair/leaves-a-complete-level", "repair - -o a.json --json", 0, "*'edits': []}\n", "" },
  { "repair/writes-nothing-if-it-fails", "repair - -o - --set max_fall=0", 1, "",
    "Found no repair*" },
  { "repair/writes-nothing-if-unknown",
    CLASSIC
    "repair - -o - --set count=2 --set gap_min=900 --set gap_max=900 --set max_fall=999 --set terminal_speed=0.000001",
    3, "", "Could not prove*" },
  REFUSED ("repair/without-a-file", "repair -", "name the file to write with -o FILE"),

  { "solve/for-people", "solve - --route --edges", 0,
    "Complete (exact model): 4 coins in 0.4 s, ending on platform 1\nRoute: [0, 1]\nEdges: [[0, 1]]\n",
    "" },
  { "solve/as-json", "solve level.json --json --route --edges", 0,
    "{'model': 'exact', 'verdict': 'complete', 'optimal': true, 'coins': 4, 'frames': 26, 'end': 1, "
    "'breaks': [], 'problems': [], 'route': [0, 1], 'edges': [[0, 1]], 'all_edges': true}\n",
    "" },
  { "solve/broken-for-people", "solve - " BROKEN, 1,
    "Broken (exact model): 1 coin in 0.0 s, ending on platform 0\nBreaks:\n  the drop to platform 1 is 64 px; max fall is 63\n",
    "" },
  { "solve/broken-whatever-the-goal", "solve - --json --goal anywhere " BROKEN, 1,
    "{*'verdict': 'broken', 'optimal': true, 'coins': 1, 'frames': 0, 'end': 0, 'breaks': [{'from': 0, "
    "'to': 1, 'code': 'max_fall', 'reason': 'the drop to platform 1 is 64 px; max fall is 63'}]*",
    "" },
  { "solve/edges-stop-at-a-break", CLASSIC "solve - --json --edges --set count=4 --set max_fall=60",
    1, "*'edges': [],*", "" },
  { "solve/unknown-if-no-run-is-long-enough",
    CLASSIC
    "solve - --json --set count=2 --set gap_min=900 --set gap_max=900 --set max_fall=999 --set terminal_speed=0.000001",
    3, "*'verdict': 'unknown', 'optimal': false,*", "" },
  { "solve/nominal-has-no-frames",
    CLASSIC "solve - --json --model nominal --goal anywhere --set jump_reach=50", 1,
    "*'coins': 18, 'frames': null, 'end': 7,*", "" },
  { "solve/from-a-platform", "solve - --json --from 1", 0, "*'coins': 3, 'frames': 0, 'end': 1,*",
    "" },
  { "solve/replay-verifies", "solve - --replay - | verify -", 0,
    "<stdin>: OK. Reached the bottom at frame 26 (0.4 s), with 4 coins\n", "" },
  { "solve/replay-from-a-platform-verifies",
    "new tower -o - | solve - --from 50 --replay r.json | verify r.json --json", 0,
    "*'ok': true, 'outcome': 'won'*", "" },

  { "play/wins", "play - --pilot best --pilot-seed 3 --json", 0,
    "{'outcome': 'won', 'frames': 26, 'coins': 4}\n", "" },
  { "play/stops-in-time", "play - --pilot best --frames 5 --replay r.json | verify r.json --json",
    0, "*'ok': true, 'outcome': 'playing', 'frames': 5, 'coins': 1,*", "" },
  { "play/reports-beside-a-piped-replay", "play - --pilot best --replay -", 0,
    "{*'expect': {'outcome': 'won', 'frames': 26, 'coins': 4},*'hashes': {*}\n",
    "Reached the bottom at frame 26 (0.4 s), with 4 coins\n" },

  { "verify/a-plain-replay", "verify replay.json --json", 0,
    "{'replays': [{'file': 'replay.json', 'ok': true, 'outcome': 'won', 'frames': 26, 'coins': 4, 'first_bad_frame': null}]}\n",
    "" },
  { "verify/a-false-claim", "verify replay.json " BROKEN, 1,
    "replay.json: FAILED: expected outcome won, but got dead; expected coins 4, but got 1. The fall was too long at frame 26 (0.4 s), with 1 coin\n",
    "" },
  { "verify/on-another-level",
    "solve - --replay r.json | verify replay.json r.json --json --level level.json --set gravity=0.401",
    1, "*'ok': true*'ok': false*'first_bad_frame': 9}]}\n", "" },
  { "verify/goes-on-past-a-bad-file", "verify absent.json replay.json", 2, "replay.json: OK.*",
    "plumbline-cli: absent.json: cannot read it: *" },

  { "verify/a-folder", "solve - --replay r.json | verify .", 0,
    "./r.json: OK.*\n./replay.json: OK.*\n2 replays: 2 OK, 0 failed, 0 could not be played\n", "" },
  { "verify/says-which-still-win", "solve - --replay r.json | verify . --level level.json " BROKEN,
    1,
    "./r.json: FAILED: *. No longer wins. The fall was too long at frame 26 (0.4 s), with 1 coin, "
    "at (*, 6*) near platform ?\n*\nWins that still win: 0 of 2\n",
    "" },
  { "verify/writes-junit", "solve - --replay <&>.json | verify . absent --junit - " BROKEN, 2,
    "<?xml *<testsuite name='replays' tests='3' failures='2' errors='1'>\n"
    "    <testcase classname='replays' name='./&lt;&amp;&gt;.json'>\n      <failure message='*"
    "<error message='absent: cannot read it: *</testsuites>\n",
    "*3 replays: 0 OK*" },
  REFUSED ("verify/another-game",
           "new flappy -o f.json | verify replay.json --level f.json",
           "replay.json: it is a replay of the game tower, but the level is of flappy"),

  { "diff/the-same", "trace replay.json --to jsonl | diff replay.json - --json", 0,
    "{'frame': null, 'fields': [], 'values': {}, 'input_frame': null, 'same_frames': 27, *}\n",
    "" },
  { "diff/names-frame-and-fields",
    "trace replay.json --set gravity=0.401 | diff replay.json - --json", 1,
    "{'frame': 9, 'fields': ['y', 'vy'], 'values': {'y': [0.4, 0.401], 'vy': [0.4, 0.401]}, *",
    "" },
  { "diff/within-a-tolerance",
    "trace replay.json --set gravity=0.401 | diff - replay.json --tolerance y=1 --tolerance 0.002",
    1,
    "They first differ at frame 11:\n  vy is 1.203 in <stdin>, and 1.2 in replay.json\n"
    "Compared: x ±0.002, y ±1, vy ±0.002, coins, *",
    "" },
  { "diff/one-ends-early", "trace replay.json --frames 3..20 | diff replay.json -", 1,
    "They first differ at frame 21:\n  replay.json: Reached the bottom at frame 26*\n"
    "  <stdin>: Ends at frame 20\n*",
    "" },
  { "diff/a-range", "trace replay.json --frames 3..20 | diff replay.json - --frames ..20", 0,
    "The same on 18 frames\n*", "" },
  REFUSED ("diff/one-file", "diff replay.json", "name two files, each a replay or a trace"),
  REFUSED ("diff/a-level", "diff replay.json level.json", "level.json:*"),
  REFUSED ("diff/another-game",
           "diff replay.json replay.json --game runner",
           "replay.json: it is a replay of the game tower, not of runner"),
  REFUSED ("diff/no-shared-frame",
           "trace replay.json --frames 9.. | diff replay.json - --frames 0..5",
           "replay.json and <stdin> have no frame in common to compare"),
  REFUSED ("diff/tolerance",
           "diff replay.json replay.json --tolerance -1",
           "--tolerance: “-1” is not a tolerance; *"),
  REFUSED ("trace/past-the-end",
           "trace replay.json --frames 27..",
           "--frames: the replay ends at frame 26"),

  { "clip/a-replay", "clip replay.json --frames 10..99 -o c.json | verify c.json --json", 0,
    "*'ok': true, 'outcome': 'won', 'frames': 16, 'coins': 4,*", "" },
  { "clip/a-table", "clip replay.json --frames 9 --to csv -o -", 0, "frame,*\n9,R,285,*1.5\n", "" },
  REFUSED ("clip/ending", "clip replay.json -o c.doc", "c.doc: the ending “doc” is not known; *"),

  { "trace/one-frame-as-json-lines", "trace replay.json --to jsonl --frames 9", 0,
    "{'frame': 9, 'input': 'R', 'x': 285, 'y': 0.4, *'movement': 'falling', *1.5}\n", "" },
  { "trace/runs-from-frame-0-to-the-win", "trace replay.json", 0,
    "frame,input,x,y,vy,coins,ceiling,movement,platform,platform_y,ceiling_speed\n"
    "0,,240,0,0,1,-400,standing,0,0,1.5\n1,R,245,*\n9,R,285,0.4,0.4,1,-386.5,falling,0,0,1.5\n*"
    "\n26,,300,64,0,4,-336,standing,1,64,1.5\n",
    "" },

  { "refuses/no-command", "", 2, "", "Usage:*" },
  REFUSED ("command", "fly", "“fly” is not known; use one of: new, *"),
  REFUSED ("option", "solve - --fast", "*--fast"),
  REFUSED ("two-levels", "solve a b", "usage: plumbline-cli solve LEVEL [OPTION...]"),
  REFUSED ("game", "new chess -o -", "“chess” is not known; use one of: tower*"),
  REFUSED ("preset",
           "new tower --preset x -o -",
           "--preset: “x” is not known; use one of: default, arcade, classic, empty, endless"),
  REFUSED ("no-output", "new tower", "name the file to write with -o FILE"),
  REFUSED ("missing-folder", "new tower -o no/a.json", "no/a.json: cannot write it: *"),
  REFUSED ("unwritable-replay", "solve - --replay no/r.json", "no/r.json: cannot write it: *"),
  REFUSED ("no-format", "export - -o -", "name the format with --to FORMAT"),
  REFUSED ("format", "export - --to doc -o -", "--to: “doc” is not known; use one of: json*"),
  REFUSED ("model", "solve - --model x", "--model: “x” is not known; use one of: exact, nominal"),
  REFUSED ("goal", "solve - --goal x", "--goal: “x” is not known; use one of: finish, anywhere"),
  REFUSED ("from", "solve - --from 7", "--from: the level has no object with the id 7"),
  REFUSED ("nominal-replay",
           "solve - --model nominal --replay r.json",
           "--replay: this model’s routes cannot be played; use the exact model"),
  REFUSED ("two-things-on-one-output",
           "solve - --json --replay -",
           "--json and the file “-” cannot both go to standard output"),
  REFUSED ("start-off-its-platform",
           "solve - --set width=100",
           "<stdin>: the walls hold the start at x = 85, which is off platform 0"),
  REFUSED ("no-pilot", "play -", "name who plays with --pilot NAME, such as --pilot best"),
  REFUSED ("pilot", "play - --pilot x", "--pilot: “x” is not known; use one of: best*"),
  REFUSED ("frames",
           "play - --pilot best --frames=-1",
           "--frames: -1 is out of range; use 0 to 500000000"),
  REFUSED ("a-level-as-a-replay",
           "trace level.json",
           "level.json:2:13: format: expected “plumbline-replay”, but found “plumbline-level”"),
  REFUSED ("set/no-value", "new tower -o - --set seed", "--set seed: write it as KEY=VALUE"),
  REFUSED ("set/key",
           "new tower -o - --set speed=1",
           "--set speed=1: “speed” is not known; use one of: seed, count, *"),
  REFUSED ("set/misspelt",
           "new tower -o - --set gravtiy=1",
           "--set gravtiy=1: “gravtiy” is not known; did you mean “gravity”?"),
  REFUSED ("set/number",
           "new tower -o - --set gravity=0,4",
           "--set gravity=0,4: “0,4” is not a number; write one such as 12 or 0.5"),
  REFUSED ("set/band",
           "new tower -o - --set bands.99.drift=1",
           "--set bands.99.drift=1: there is no band 99; the bands are 0 to ?"),
  REFUSED ("set/no-bands",
           "solve - --set drift=1",
           "<stdin>: --set drift=1: the level has no bands"),
  REFUSED ("set/crossed-range",
           CLASSIC "solve - --set gap_min=80",
           "<stdin>: --set: bands.0: gap_min is 80, which is above gap_max, 75"),
};

typedef struct
{
  int status;
  char *out;
  char *err;
} Result;

static void
clear_result (Result *result)
{
  g_free (result->out);
  g_free (result->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Result, clear_result)

/* The input is a file, since a command that never reads it would break a pipe. */
static Result
run (const char *folder, const char *command, const char *input, const char *locale)
{
  g_autoptr (GSubprocessLauncher) launcher
      = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *input_path = g_build_filename (folder, "input", NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = g_strsplit (command, " ", -1);
  g_autoptr (GError) error = NULL;
  Result result = { 0 };

  g_strv_builder_add (builder, g_getenv ("PLUMBLINE_CLI"));
  g_strv_builder_addv (builder, (const char **) words);
  g_assert_true (g_file_set_contents (input_path, input, -1, NULL));
  g_subprocess_launcher_set_stdin_file_path (launcher, input_path);
  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_setenv (launcher, "LC_ALL", locale, TRUE);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_autoptr (GSubprocess) process
      = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);

  g_assert_no_error (error);
  g_assert_true (
      g_subprocess_communicate_utf8 (process, NULL, NULL, &result.out, &result.err, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));
  result.status = g_subprocess_get_exit_status (process);
  return result;
}

static char *
copy_in (const char *folder, const char *data, const char *name)
{
  g_autofree char *from = support_data_path (data);
  g_autofree char *to = g_build_filename (folder, name, NULL);
  char *contents = NULL;

  g_assert_true (g_file_get_contents (from, &contents, NULL, NULL));
  g_assert_true (g_file_set_contents (to, contents, -1, NULL));
  return contents;
}

static Result
run_all (const char *commands, const char *locale)
{
  g_autofree char *folder = support_make_folder ();
  g_auto (GStrv) list = g_strsplit (commands, " | ", -1);
  Result result = { .out = copy_in (folder, "two-steps.json", "level.json") };

  g_free (copy_in (folder, "two-steps.replay.json", "replay.json"));
  for (guint i = 0; i < MAX (g_strv_length (list), 1); i++)
    {
      g_auto (Result) before = result;

      g_assert_cmpint (before.status, ==, 0);
      result = run (folder, list[i] != NULL ? list[i] : "", before.out, locale);
    }
  support_remove_folder (folder);
  return result;
}

static void
assert_matches (const char *found, const char *pattern)
{
  g_autofree char *quoted = support_quote (pattern);

  if (!g_pattern_match_simple (quoted, found))
    g_assert_cmpstr (found, ==, quoted);
}

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_auto (Result) result = run_all (expected->commands, "C.UTF-8");

  assert_matches (result.err, expected->err);
  assert_matches (result.out, expected->out);
  g_assert_cmpint (result.status, ==, expected->status);
}

static void
test_repeats (void)
{
  static const char *const commands[] = {
    "new tower -o - | export - --to json -o -",
    "new tower -o - | solve - --json --route --edges",
    "new tower -o - | solve - --replay - | trace -",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_auto (Result) first = run_all (commands[i], "C.UTF-8");
      g_auto (Result) second = run_all (commands[i], "C");

      g_assert_cmpint (first.status, ==, 0);
      g_assert_cmpstr (first.out, ==, second.out);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/cli/gives-the-same-bytes-again", test_repeats);
  return g_test_run ();
}
