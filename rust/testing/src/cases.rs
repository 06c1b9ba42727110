//! c-kzg-4844's reference cases.

use std::collections::HashMap;
use std::process::Command;

/// A case's inputs and its `output`, each as a flat list. Hex is bytes, an integer is 8 little-endian ones, and any
/// other word is its text.
pub type Case = HashMap<String, Vec<Vec<u8>>>;

/// The function and the content of each case. `None` means that the test is skipped.
pub fn reference_cases() -> Option<Vec<(String, Case)>> {
    let archive = crate::shared("vectors/kzg/reference-tests.tar.xz")?;
    let print = r#"--to-command=echo "file: $TAR_FILENAME"; cat"#;
    let tar = Command::new("tar").args([print, "-xJf"]).arg(archive).output().unwrap();
    assert!(tar.status.success());
    let text = String::from_utf8(tar.stdout).unwrap();
    let cases = text.split("file: tests/").skip(1).map(|file| {
        let (path, yaml) = file.split_once('\n').unwrap();
        (path.split('/').next().unwrap().to_owned(), parse(yaml))
    });
    Some(cases.collect())
}

fn parse(yaml: &str) -> Case {
    let (mut case, mut key) = (Case::new(), "");
    for word in yaml.split([' ', '\n', '-', '[', ']', ',', '\'']).filter(|word| !word.is_empty()) {
        if let Some(name) = word.strip_suffix(':') {
            key = name;
            case.insert(key.into(), vec![]);
            continue;
        }
        case.get_mut(key).unwrap().push(match (word.strip_prefix("0x"), word.parse::<u64>()) {
            (Some(digits), _) => crate::unhex(digits),
            (_, Ok(number)) => number.to_le_bytes().into(),
            _ => word.into(),
        });
    }
    case
}
