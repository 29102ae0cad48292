//! Texts that are in doubt, and what is proposed for them.

use super::*;

#[test]
fn a_score_that_could_mean_something_else_is_left_open() {
    assert_outcomes([
        ("-", "0356 2- 1+", "maybe 4x10-distinct: 0356=?"),
        ("-", "2087 - 2 + 1", "maybe 4x10-distinct: 2087=?"),
        ("-", "0123 -1 2", "maybe 4x10-distinct: 0123=?"),
        ("-", "Guess Correct Position\n2869 2 1", "maybe 4x10-distinct: 2869=?"),
        ("-", "My guess,Matches,Exact\n2869,2,1", "maybe 4x10-distinct: 2869=?"),
        ("-", "Versuch Kühe Bullen\n1234 0 1", "maybe 4x10-distinct: 1234=?"),
        ("-", "2495 2 0\nFormat: guess cows bulls", "maybe 4x10-distinct: 2495=?"),
        ("-", "# cows first\n2495 2 0", "maybe 4x10-distinct: 2495=?"),
        ("-", "○ = right place, ● = wrong place\n0821 ○○", "maybe 4x10-distinct: 0821=?"),
        ("-", "# Kühe Bullen\n7193 3 0", "maybe 4x10-distinct: 7193=?"),
        ("-", "# - +\n7193 3 0", "maybe 4x10-distinct: 7193=?"),
        ("-", "# guess,N,P\n7193,3,0", "maybe 4x10-distinct: 7193=?"),
        ("-", "7193 3 0\n# color_only color_and_position", "maybe 4x10-distinct: 7193=?"),
        ("-", "# total first\n2417 2 1", "maybe 4x10-distinct: 2417=?"),
        ("-", "Guess ~ =\n7036 1 0", "maybe 4x10-distinct: 7036=?"),
        ("-", "Hollow means spot on\n1234 ○○", "maybe 4x10-distinct: 1234=?"),
        ("-", "0432 🔴🔴🔴⚫", "maybe 4x10-distinct: 0432=?"),
        ("-", "1A0B\n1234\n0A2B\n5678", "maybe 4x10-distinct: 1234=? 5678=?"),
        ("-", "Guess,Bulls,Cows\n9265,1,2\n7489,,2", "maybe 4x10-distinct: 9265=1,2 7489=?"),
        ("-", "● 6097 ·", "maybe 4x10-distinct: 6097=?"),
        ("-", "3247 O", "maybe 4x10-distinct: 3247=?"),
        ("3x9-distinct 1-9", "123 B", "maybe 3x9-distinct 1-9: 123=?"),
        ("-", "Try 1: 2468\nExact: 1\nClose hits: 1", "maybe 4x10-distinct: 2468=?"),
        ("-", "1234\n5678\n9012\n1 0\n0 2\n1 1", "maybe 4x10-distinct: 1234=? 5678=? 9012=?"),
        ("-", "1234\n0\n2", "maybe 4x10-distinct: 1234=?"),
        ("-", "614,0,1\n682,,0", "maybe 3x10: 614=0,1 682=?"),
        ("-", "1234 1/0\n2715 3/1", "maybe 4x10-distinct: 1234=? 2715=?"),
        ("-", "1 ● 1234\n2 ○ 5678", "maybe 4x10-distinct: 1234=1,0 5678=?"),
    ]);
}

#[test]
fn likely_scores_are_filled_in() {
    assert_outcomes([
        ("-", "1) 9856 cow 2) 9281 bull cow cow", "maybe 4x10-distinct: 9856=0,1 9281=1,2"),
        ("-", "a) 2596 c b) 4856 c", "maybe 4x10-distinct: 2596=0,1 4856=0,1"),
        ("-", "1234 cow\nRound 2\n5678 bull", "maybe 4x10-distinct: 1234=0,1 5678=1,0"),
        ("-", "1 5 4 3 7 0A2B\n2 1 0 5 3 2A0B", "maybe 4x10-distinct: 5437=0,2 1053=2,0"),
        ("-", "#1 9 8 5 4 | 0 1\n#2 7 3 2 0 | 1 1", "maybe 4x10-distinct: 9854=0,1 7320=1,1"),
        ("-", "Secret: 1325\n1234 1A2B", "maybe 4x10-distinct: 1234=1,2"),
        (
            "-",
            "Me: 1234\nAl: 1 cow\nMe: how about 1590\nAl: 2 bulls lol",
            "maybe 4x10-distinct: 1234=0,1 1590=?",
        ),
        (
            "-",
            "On the train I opened with 1234 and had one bull. I then tried 5678, for one cow.",
            "maybe 4x10-distinct: 1234=? 5678=?",
        ),
        ("-", "guess,bulls,cows\n6598,,1\n9570,,2", "maybe 4x10-distinct: 6598=? 9570=?"),
        ("-", "6 8 2 1 0", "maybe 3x10: 682=1,0"),
        ("4x6", "code: 1123 guess: 1244\n1 bull 1 cow", "maybe 4x6: 1244=1,1"),
        ("-", "1234 2 cows 1 bull\n5678 1 0", "maybe 4x10-distinct: 1234=1,2 5678=1,0"),
        (
            "-",
            "Mastermind 2019\n2019-01-02\n\n1234 1 0\n5678 0 2\nThe answer is 7250",
            "maybe 4x10-distinct: 1234=1,0 5678=0,2",
        ),
        ("-", "2. 5678 0 2\n1. 1234 1 0", "maybe 4x10-distinct: 5678=0,2 1234=1,0"),
        (
            "-",
            "guess,cows,bulls\n123,2,0\n4567,0,1\nTotal,2,1",
            "maybe 4x10-distinct: 0123=0,2 4567=1,0",
        ),
        ("-", "guess,bulls,cows,total\n1234,1,1,3", "maybe 4x10-distinct: 1234=1,1"),
        (
            "-",
            "guess,bulls,cows,notes\n1234,1,1,\"oops\n5678,0,2,",
            "maybe 4x10-distinct: 1234=? 5678=?",
        ),
    ]);
}

#[test]
fn guesses_are_found_in_any_language() {
    let texts = [
        "Kraak het slot\n1234 Een cijfer is goed\nen staat goed\n5678 Twee zijn goed",
        "1. 1 2 3 4 Un chiffre est bon\n2. 5 6 7 8 Deux sont mal placés",
        "Ihr Tipp: 1234\nRichtig: 1, falsch: 0\nIhr Tipp: 5678\nRichtig: 0, falsch: 2",
        "第一:1234一个号码正确\n5678两个号码正确",
        "Mit 1234 bekam ich zwei\nDann 5678 eine Kuh",
    ];
    assert_outcomes(texts.map(|text| ("-", text, "maybe 4x10-distinct: 1234=? 5678=?")));
}

#[test]
fn the_guesses_suggest_the_board_and_the_symbols() {
    assert_outcomes([
        (
            "-",
            "RGBY=1,2\nRRGG=0,1",
            "maybe 4x6 colours: red green blue yellow=1,2 red red green green=0,1",
        ),
        ("-", "red, red, blue, cyan 1 black", "maybe 4x8 colours: red red blue cyan=1,0"),
        ("-", "2468 1 hit 1 near\n2266 1 hit 0 near", "maybe 4x10: 2468=1,1 2266=1,0"),
        ("-", "90342=2\n70794=0", "maybe 5x10-blacks: 90342=2 70794=0"),
        ("-", "🔴🔴🟢🔵 1 0", "maybe 4x3 🔴,🟢,🔵: 🔴🔴🟢🔵=1,0"),
        ("-", "black red red pink: 1 0", "maybe 4x3 black,red,pink: black red red pink=1,0"),
        ("4x6", "1122=1,0\n3526=1,2", "maybe 4x6 1-6: 1122=1,0 3526=1,2"),
        ("4x6", "0122=1,0\n3526=1,2", "maybe 4x7: 0122=1,0 3526=1,2"),
        ("4x6", "AABF=1,0", "maybe 4x6 A-F: AABF=1,0"),
        ("4x6-nozero", "0123=1,0", "maybe 4x6: 0123=1,0"),
        ("4x6-blacks", "0123=1,1", "maybe 4x6: 0123=1,1"),
        ("4x6 RGBYOP", "RGBK 12\nRRGG 01", "maybe 4x6 RGBYOP: RRGG=0,1"),
        ("mark4", "682 1 0\n614 0 1", "maybe 3x10: 682=1,0 614=0,1"),
    ]);
}

#[test]
fn two_games_are_refused() {
    for text in [
        "Player 1: 1234 0 1\nPlayer 2: 5678 0 2\nPlayer 1: 1235 1 0\nPlayer 2: 5670 0 1",
        "Al 1: 1234 1 0\nBo 1: 5678 0 1\nAl 2: 1235 1 0",
        "Your guess: 1234 1 0\nMy guess: 5678 0 2\nYour guess: 9012 1 1",
        "guess,bulls,cows,player\n1234,1,0,Al\n5678,0,1,Bo",
    ] {
        assert!(outcome(&notation("-"), text).contains("two games"), "{text}");
    }
}

#[test]
fn a_doubt_names_its_line_and_its_cause() {
    for (flags, text, message) in [
        ("-", "1234;1;0\n682;1;0", "line 2 (682;1;0): a code has 4 symbols, not 3"),
        ("-", "682=1,0\n6l4=0,1", "line 2 (6l4=0,1): l is not on this board"),
        ("-", "0123 1 0\n0113 1 0", "line 2 (0113 1 0): 1 is repeated"),
        ("-", "682\n614 0 1", "line 1 (682): a row is a guess and then its score"),
        ("-", "6 8 2 One is almost right", "line 1 (6 8 2 One is almost right): a score is"),
        ("-", "682 1 bull\n\n2 cowz", "line 3 (2 cowz): this is not a row"),
        ("-", "O123 12\n4567 0 1", "line 1"),
        ("-", "Your guess: 12x4\n1 bull\nYour guess: 5678\n2 cows", "line 1"),
        ("4x6 RGBYOP", "RGBK 1A0B\nRRGG 0A1B", "line 1"),
        ("-", "1 2 3 4 1 bull", "line 1 (1 2 3 4 1 bull): it is not clear where"),
        ("-", "For example 682: 1 bull\n614 0 1", "line 1"),
        ("-", "\x1b[1m6 8 2 ●\x1b[0m\n614 0 1", "line 1"),
        ("-", "-123 1 2", "line 1"),
        ("-", r#"{"guess":"7804","bulls":1,"cows":2,"correctedBulls":0}"#, "row 1"),
        ("-", "p1,p2,p3,p4,level1,bulls,cows\n1,2,3,4,7,1,0", "line 2"),
        ("-", "Guess,Bulls,Cows,Guess 2,A2,B2\n1234,1,0,5678,0,1", "line 2"),
        ("-", "You: 1234 1A0B\n5678 0A1B\nYou: 9012 1A0B", "line 3"),
        ("-", "1234 +-\n2. ++-", "line 2"),
        ("-", "1234 2 correct, 0 in the right place\n1567 1, 0", "line 1"),
        ("-", "guess,bulls,cows,deleted\n1234,1,1,no\n5678,0,1,yes", "line 2"),
        ("-", "1234 1 bull\n159O 2 bulls", "line 2 (159O 2 bulls): O is not on this board"),
        ("-", "1527 1 = 0+1", "line 1"),
        ("-", "guess,bulls,cows,note\n1937,0,2,\n6814,1,1,ignore", "line 3"),
        ("-", "A表示位置不对，B表示位置正确\n1906 2A1B", "line 1"),
        ("-", "| | - | + |\n|---|---|---|\n| 9271 | 2 | 0 |", "line 1"),
        ("-", "-/+\n9271 2/0", "line 1"),
        ("-", "guess,bulls,cows,note\n1937,0,2,\n6814,1,1,should be 2 0", "line 3"),
        ("-", "1234 >1 bull 1 cow", "line 1"),
        ("-", "1234 1 bull 2+ cows", "line 1"),
        ("-", "Guess,Bulls,Cows,Status\n1234,0,1,ok\n5678,1,1,invalid", "line 2"),
        ("-", "Guess,Bulls,Cows,Opponent\n1234,0,1,Ann\n5678,1,1,Bob", "line 2"),
        ("-", "6579: 1 correct position, 2 correct color only", "line 1"),
        ("-", "6579 correct colour only: 2 correct position: 1", "line 1"),
        ("-", "4086 -:2 +:1", "line 1"),
        ("-", "4086 -=2 +=1", "line 1"),
        ("-", "6370 ○\n6435 ○\n● = bull", "line 3"),
        ("-", "8210 ++\n0273 -+\n- bull\n+ cow", "line 3"),
        ("-", "6370 1 cow\nB = bull", "line 2"),
        ("-", "Guess,Bulls,Cows\n8769,,●●\n4759,,●", "line 1"),
        ("-", "5918 C\n7381 WW", "line 1"),
        ("-", "8906 1? 0!", "line 1"),
        ("-", "3018 ?1 !1", "line 1"),
        ("-", "---- - +\n7123 1 0", "line 1"),
        ("-", "(~/=)\n8450 2 0", "line 1"),
        ("-", "Guess | Correct | Of which misplaced\n2910 | 1 | 1", "line 1"),
        ("-", "Guess | Bulls | Cows\n9084 |  | 11", "line 2"),
        ("-", "Guess | Bulls | Cows\n2597 | 0 white | 2 black", "line 1"),
        ("-", "5401 2 hits (1 misplaced)", "line 1"),
        ("-", "5401 2 hits (one misplaced)", "line 1"),
        ("-", "2013/1/2\n9245 0 1", "line 2 (9245 0 1): this is not laid out as the first row"),
        ("-", "9245 0 1\n2013/1/2", "line 2 (2013/1/2): this is not laid out as the first row"),
        ("-", "# Kühe Bullen game\n5678 1 0", "line 1"),
        ("-", "guess,score\n5918,C\n7381,WW", "line 2 (5918,C): the signs"),
        ("-", "guess,score\n9386,0\n7509,10", "line 2 (9386,0): the signs"),
        ("-", "Guess,Bulls,Cows,By\n1234,0,1,Ann Lee\n5678,1,1,Bob Ray", "line 2"),
        ("-", "3126,2,0,,,\n,,,0631,0,2", "line 2"),
        ("-", ". *\n7034 2 0", "line 1"),
        ("-", "9386 0\n7509 10", "line 1"),
        ("-", "hello\nworld", "line 1 (hello): this is not a row"),
        ("-", "Guess  WP  RP\n1234 0 1", "line 1 (Guess  WP  RP): this may be a header"),
        (
            "-",
            "Game 1\n1234 0 1\nGame 2\n5678 0 1",
            "line 3 (Game 2): this may be a row of another",
        ),
        ("-", "turn,guess,bulls,cows\n2,1234,0,1\n1,5678,0,1", "line 3 (1,5678,0,1): its number"),
        ("-", "guess,bulls,cows,x\n1234,0,1,7\n5678,0,1,8\n1235,0,1,7", "line 4"),
        ("mark4", "1 2 3 4 1 0\n5 6 7 1 0", "line 2 (5 6 7 1 0): it is not clear where"),
        ("4x6 colours", "red grean blue blue 12", "line 1 (red grean blue blue 12)"),
    ] {
        let error =
            read(&Input::read(&mut text.as_bytes()).unwrap(), &notation(flags)).unwrap_err();
        assert!(error.to_string().starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn the_users_order_does_not_overrule_a_header_that_fits_no_table() {
    let notation = Notation { order: Some(ScoreOrder::RightWrong), ..notation("mark4") };
    assert!(outcome(&notation, "Guess Cows Bulls\n1 2 3 4 2 1").starts_with("maybe"));
}
