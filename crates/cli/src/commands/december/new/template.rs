//! The files of a new day's crate.

use catalogue::{example_source, setting_source};
use common::text::join;
use common::{Event, Example, Setting};

use crate::commands::december::name::DayId;
use crate::own::examples;

const MANIFEST: &str = include_str!("../../../../templates/manifest.toml.in");
const LIBRARY: &str = include_str!("../../../../templates/lib.rs.in");
const PARSE: &str = include_str!("../../../../templates/parse.rs.in");
const PARSE_WITH: &str = include_str!("../../../../templates/parse_with.rs.in");
const EXAMPLES: &str = include_str!("../../../../templates/examples.rs.in");

/// What a day starts from, which is taken from another solution of it.
#[derive(Debug, Default)]
pub struct Material {
    pub title: Option<&'static str>,
    pub examples: &'static [Example],
    pub settings: &'static [Setting],
}

/// Everything that goes into a new crate.
#[derive(Debug)]
pub struct Draft<'a> {
    pub id: DayId,
    pub package: &'a str,
    pub name: &'a str,
    pub title: &'a str,
    pub material: Material,
}

impl Draft<'_> {
    /// The crate's files: paths and contents.
    pub fn files(&self) -> Vec<(String, String)> {
        let blank = [Example::new("")];
        let given = Some(self.material.examples).filter(|all| !all.is_empty());
        let (mut files, mut list) = (Vec::new(), Vec::new());
        for (number, example) in (1..).zip(given.unwrap_or(&blank)) {
            let file = examples::file(number);
            list.push(format!("    {},\n", example_source(example, &examples::included(&file))));
            files.push((file, example.input.to_owned()));
        }
        let title = toml_edit::Value::from(self.title).to_string();
        let manifest = fill(MANIFEST, &[("package", self.package), ("title", &title)]);
        files.push(("Cargo.toml".into(), manifest));
        files.push(("src/examples.rs".into(), fill(EXAMPLES, &[("examples", &list.concat())])));
        files.push(("src/lib.rs".into(), self.library()));
        files
    }

    fn library(&self) -> String {
        let DayId { event, day } = self.id;
        let is_last = event != Event::Practice && day == event.days();
        let each = |line: fn(&Setting, &str, &str) -> String, separator| {
            let lines = self.material.settings.iter().map(|setting| {
                let field = setting.name.replace('-', "_");
                line(setting, &field, &field.to_uppercase())
            });
            join(lines, separator)
        };
        let constants = each(|setting, _, constant| declaration(setting, constant), "");
        let fields =
            each(|it, field, _| format!("    /// {}\n    pub {field}: i64,\n", it.about), "");
        let lets = each(|_, field, it| format!("        let {field} = settings.get({it})?;\n"), "");
        let blanks: [(_, &str); 12] = [
            ("parse", if constants.is_empty() { PARSE } else { PARSE_WITH }),
            ("constants", &constants),
            ("fields", &fields),
            ("lets", &lets),
            ("settings", &each(|_, _, constant| constant.to_owned(), ", ")),
            ("names", &each(|_, field, _| field.to_owned(), ", ")),
            ("event", &format!("{event:?}")),
            ("day", &day.to_string()),
            ("name", self.name),
            ("part_two", if is_last { "NoSuchPart" } else { "Unsolved" }),
            ("title", &format!("{:?}", self.title)),
            ("heading", self.title),
        ];
        fill(LIBRARY, &blanks)
    }
}

fn declaration(setting: &Setting, constant: &str) -> String {
    let name = setting.name;
    let head = format!("const {constant}: Setting =");
    let value = setting_source(setting) + ";";
    // Where rustfmt would break the line.
    let gap = if head.len() + value.len() < 100 { " " } else { "\n    " };
    format!("\n/// An example may change this, and so may `--set {name}=N`.\n{head}{gap}{value}\n")
}

fn fill(template: &str, blanks: &[(&str, &str)]) -> String {
    let fill_one = |text: String, (blank, value): &(&str, &str)| {
        text.replace(&["{{", blank, "}}"].concat(), value)
    };
    blanks.iter().fold(template.to_owned(), fill_one)
}
