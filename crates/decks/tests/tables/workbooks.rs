use std::io::{Cursor, Write};

use guesswork_decks::table::{Note, TableFault};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{PLAIN, read, refused, same};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// Each sheet is its state and the XML inside its `worksheet`.
fn workbook(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |name: &str, xml: String| {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(xml.as_bytes()).unwrap();
    };
    let relation = |id, kind, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut related) = (String::new(), String::new());
    for (id, (state, xml)) in (1..).zip(sheets) {
        let path = format!("worksheets/sheet{id}.xml");
        add(
            &format!("xl/{path}"),
            format!("<worksheet>{xml}</worksheet>"),
        );
        listed += &format!(r#"<sheet name="S{id}" sheetId="{id}" state="{state}" r:id="r{id}"/>"#);
        related += &relation(id, "worksheet", &path);
    }
    let book = relation(0, "officeDocument", "xl/workbook.xml");
    add("[Content_Types].xml", "<Types/>".to_owned());
    add(
        "_rels/.rels",
        format!("<Relationships>{book}</Relationships>"),
    );
    add(
        "xl/_rels/workbook.xml.rels",
        format!("<Relationships>{related}</Relationships>"),
    );
    add(
        "xl/workbook.xml",
        format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#),
    );
    zip.finish().unwrap().into_inner()
}

/// From B3, with yes as a boolean and no as a number.
fn cells(csv: &str) -> String {
    let mut xml = String::new();
    for (row, line) in (3..).zip(csv.lines()) {
        xml += &format!(r#"<row r="{row}">"#);
        for (column, text) in ('B'..).zip(line.split(',')) {
            let rest = match text {
                "" => continue,
                "yes" => r#"t="b"><v>1</v>"#.to_owned(),
                "no" => "><v>0</v>".to_owned(),
                _ => format!(r#"t="inlineStr"><is><t>{text}</t></is>"#),
            };
            xml += &format!(r#"<c r="{column}{row}" {rest}</c>"#);
        }
        xml += "</row>";
    }
    format!("<sheetData>{xml}</sheetData>")
}

fn one(xml: &str) -> Vec<u8> {
    workbook(&[("visible", xml)])
}

pub fn plain() -> Vec<u8> {
    one(&cells(PLAIN))
}

#[test]
fn the_deck_is_found_behind_a_cover_and_a_hidden_sheet() {
    same(plain());
    let old = cells(&PLAIN.replace("red", "blue"));
    let sheets = [
        ("visible", &*cells("Read me")),
        ("hidden", &old),
        ("visible", &cells(PLAIN)),
    ];
    let file = workbook(&sheets);
    same(&file);
    let sheet = "S3".to_owned();
    assert_eq!(read(file).1, [Note::OneSheet { sheet }]);
}

#[test]
fn cells_may_be_merged_only_above_the_characters() {
    let merged = |range| {
        let cells = cells(&format!("Our class\n{PLAIN}"));
        one(&format!(
            r#"{cells}<mergeCells><mergeCell ref="{range}"/></mergeCells>"#
        ))
    };
    same(merged("B3:E3"));
    let column = "C".to_owned();
    assert_eq!(
        refused(merged("C6:C7")),
        TableFault::MergedCell { column, row: 7 }.into()
    );
}

#[test]
fn a_workbook_that_swells_or_is_cut_off_is_refused() {
    let far = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>"#;
    for xml in [
        cells(PLAIN).replace("</sheetData>", far),
        " ".repeat(10_000_001),
    ] {
        assert!(refused(one(&xml)).to_string().contains("too big"));
    }
    let file = plain();
    assert_eq!(
        refused(&file[..file.len() / 2]),
        TableFault::DamagedWorkbook.into()
    );
}

#[test]
fn a_formula_needs_its_saved_value() {
    same(one(&cells(PLAIN).replace("<v>0</v>", "<f>1-1</f><v>0</v>")));
    same(one(
        &cells(PLAIN).replace("><v>0</v>", r#"t="str"><f>T(0)</f><v></v>"#)
    ));
    let fault = refused(one(&cells(PLAIN).replace("<v>0</v>", "<f>1-1</f>")));
    let column = "E".to_owned();
    assert_eq!(fault, TableFault::UnworkedFormula { column, row: 4 }.into());
}
