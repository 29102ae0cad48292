use std::fs;

use super::*;
use crate::{
    engine::coach::Grade,
    game::{Assistance, Level, Limit, Setter},
};

/// A key and its value.
type Setting = (&'static str, &'static str);

const DARK: Setting = ("theme", "dark");
const EASY: Setting = ("level", "easy");

fn save(
    path: &Path,
    (key, value): &Setting,
    flusher: &mut Flusher,
    warnings: &mut Vec<String>,
) -> io::Result<()> {
    let mut settings = Settings::default();
    settings.read(key, value).unwrap();
    super::save(path, Key::named(key).unwrap(), &settings, flusher, warnings)
}

fn dark_and_easy() -> Settings {
    Settings {
        theme: ThemeName::Dark,
        setup: Setup { level: Level::Easy, ..Setup::default() },
        ..Settings::default()
    }
}

#[test]
fn every_option_comes_back_from_the_file() {
    let chosen = Settings {
        rules: "5x7-distinct-nozero".parse().unwrap(),
        symbols: Symbols::Colours,
        score_order: ScoreOrder::TotalRight,
        setup: Setup {
            level: Level::Easy,
            setter: Setter::Evasive,
            assistance: Assistance::Full,
            crossing_out: Switch::On,
            row_limit: Limit::new(9),
            first_to: Limit::new(3),
            grade: Grade::Hard,
        },
        theme: ThemeName::Light,
        motion: Switch::Off,
    };
    assert!(KEYS.iter().all(|key| key.differs(&chosen, &Settings::default())));
    let file = KEYS.iter().fold(String::new(), |file, key| edit(&file, key, &chosen));
    assert_eq!(parse(file.as_bytes()), Parsed { settings: chosen, ..Parsed::default() });
}

/// What the file holds after `setting` is saved over `before`, and the warnings.
fn saved(before: &[u8], setting: Setting) -> (io::Result<String>, Vec<String>, tempfile::TempDir) {
    let (folder, mut warnings) = (tempfile::tempdir().unwrap(), Vec::new());
    let path = folder.path().join("settings.conf");
    fs::write(&path, before).unwrap();
    let after = save(&path, &setting, &mut Flusher::default(), &mut warnings)
        .and_then(|()| fs::read_to_string(&path));
    (after, warnings, folder)
}

fn loaded(bytes: &[u8]) -> (Settings, Vec<String>) {
    let (file, mut warnings) = (tempfile::NamedTempFile::new().unwrap(), Vec::new());
    fs::write(&file, bytes).unwrap();
    let settings = load(file.path(), &mut warnings);
    let name = file.path().display().to_string();
    (settings, warnings.iter().map(|notice| notice.replace(&name, "FILE")).collect())
}

#[test]
fn the_file_of_version_1_is_read_and_takes_the_new_options() {
    let fixture = include_str!("../../../tests/screen/stored/version-1/settings.conf");
    let (level, setter, assistance) = (Level::Hard, Setter::Evasive, Assistance::Count);
    let setup = Setup { level, setter, assistance, ..Setup::default() };
    let settings =
        Settings { rules: Rules::SUPER, setup, theme: ThemeName::Light, ..Settings::default() };
    assert_eq!(loaded(fixture.as_bytes()), (settings, vec![]));
    let after = saved(fixture.as_bytes(), ("rows", "8")).0.unwrap();
    assert_eq!(after, format!("{fixture}rows = 8\n"));
}

#[test]
fn the_file_of_version_2_is_read_and_written_alike() {
    let fixture = include_str!("../../../tests/screen/stored/version-2/settings.conf");
    let (Settings { symbols, setup, .. }, warnings) = loaded(fixture.as_bytes());
    assert_eq!(
        (symbols, setup.row_limit, setup.grade),
        (Symbols::FromOne, Limit::new(10), Grade::Medium)
    );
    assert_eq!(warnings, [""; 0]);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/settings.conf");
    for line in fixture.lines().skip(2) {
        save(&path, &line.split_once(" = ").unwrap(), &mut Flusher::default(), &mut Vec::new())
            .unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), fixture);
}

#[test]
fn a_preset_brings_its_symbols() {
    let (settings, _) = loaded(b"board = baseball");
    assert_eq!(settings.symbols, Symbols::FromOne);
}

#[test]
fn after_a_power_cut_the_last_flushed_settings_are_used() {
    for lost in [&[][..], &[0; 99]] {
        let (_, _, folder) = saved(b"", DARK);
        let path = folder.path().join("settings.conf");
        fs::rename(&path, files::with_suffix(&path, ".previous")).unwrap();
        fs::write(&path, lost).unwrap();
        assert_eq!(load(&path, &mut Vec::new()).theme, ThemeName::Dark);
    }
}

#[test]
fn it_is_read_however_an_editor_or_a_hand_wrote_it() {
    let plain = "theme = dark\nlevel = easy\n";
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{plain}").encode_utf16().flat_map(unit).collect::<Vec<_>>()
    };
    let texts = [
        "\u{feff}theme = dark\r\nlevel = easy",
        "theme=dark\rlevel=easy\r",
        "  THEME :\tDark  \n\n; old\n# level = hard\nLevel = \"EASY\" # for now\n",
        "theme\u{a0}=\u{a0}“dark”\nlevel ＝ 'easy'\n",
    ];
    let files = texts.map(|text| text.as_bytes().to_vec());
    for bytes in files.into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(parse(&bytes), Parsed { settings: dark_and_easy(), ..Parsed::default() });
    }
    assert_eq!(parse(b"rules = 4x6").settings.rules, Rules::MASTERMIND);
}

#[test]
fn a_bad_line_is_named_and_costs_only_itself() {
    for (line, cause) in [
        ("colour = red", "there is no option called \"colour\""),
        ("setter = sly", "setter cannot be \"sly\": the choices are fair, evasive"),
        ("rows = 0", "rows cannot be \"0\": it is a whole number from 1 to 65535"),
        ("dark", "expected a line such as \"theme = dark\""),
        ("version = one", "the version is a whole number"),
    ] {
        let (settings, warnings) = loaded(format!("\n{line}\ntheme = dark").as_bytes());
        assert_eq!(
            (settings.theme, warnings),
            (ThemeName::Dark, vec![format!("FILE, line 2: {cause}.")])
        );
    }
    assert!(loaded(b"a\nb\nc").1[0].ends_with("(and 2 more)."));
}

#[test]
fn saving_changes_one_line_and_keeps_the_rest_as_written() {
    let before = b"# mine\r\ntheme = mono\r\nTHEME: light # at last\r\nfuture = yes\r\n";
    let after = "# mine\r\ntheme = mono\r\ntheme = dark # at last\r\nfuture = yes\r\n";
    assert_eq!(saved(before, DARK).0.unwrap(), after);
    assert_eq!(saved(b"theme = dark", EASY).0.unwrap(), "theme = dark\nlevel = easy\n");
}

#[test]
fn a_file_from_a_newer_version_is_neither_used_nor_changed() {
    let newer = b"theme = dark\nversion = 3\n";
    let notice = "FILE, line 2: format 3 is from a newer version of Mark4.";
    assert_eq!(loaded(newer), (Settings::default(), vec![notice.to_owned()]));
    let (result, _, folder) = saved(newer, EASY);
    assert!(result.is_err());
    assert_eq!(fs::read(folder.path().join("settings.conf")).unwrap(), newer);
}

#[test]
fn a_file_that_is_not_text_is_set_aside_before_it_is_written_again() {
    let damaged = b"theme = dark\n\xff\x00\x80\n";
    let (after, warnings, folder) = saved(damaged, EASY);
    assert_eq!(
        parse(after.unwrap().as_bytes()),
        Parsed { settings: dark_and_easy(), ..Parsed::default() }
    );
    assert_eq!(fs::read(folder.path().join("settings.conf.damaged-1")).unwrap(), damaged);
    assert!(warnings[0].contains("settings.conf.damaged-1: they are not plain text"));
}

#[test]
fn the_limit_on_its_size_is_named() {
    assert_eq!(loaded(&[b'#'; 65_536]).1, [""; 0]);
    let notice = "FILE is left as it is: it is larger than the limit of 65536 bytes.";
    assert_eq!(loaded(&[b'#'; 65_537]).1, [notice]);
}

#[cfg(unix)]
#[test]
fn a_link_to_the_file_stays_a_link() {
    let (_, _, folder) = saved(b"", DARK);
    let (real, link) = (folder.path().join("settings.conf"), folder.path().join("link"));
    std::os::unix::fs::symlink(&real, &link).unwrap();
    save(&link, &EASY, &mut Flusher::default(), &mut Vec::new()).unwrap();
    assert!(link.is_symlink());
    assert_eq!(parse(&fs::read(real).unwrap()).settings, dark_and_easy());
}
