//! The tables of one variant. Equal tables are kept once.

use std::collections::BTreeMap;

use betza_runtime::Region;

/// A table's place in [`Tables::list`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableId(pub usize);

/// A table's entries, one for each square.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Sets(Vec<Region>),
    /// A ray towards lower bits and one towards higher bits.
    Lines(Vec<Region>, Vec<Region>),
    /// The gates, and the targets for each way to fill them.
    Gated(Vec<Region>, Vec<Vec<Region>>),
}

#[derive(Default)]
pub struct Tables {
    /// Each with the name of its first use.
    pub list: Vec<(String, Table)>,
    known: BTreeMap<Table, TableId>,
}

impl Tables {
    pub fn add(&mut self, name: String, table: Table) -> TableId {
        let list = &mut self.list;
        *self.known.entry(table).or_insert_with_key(|table| {
            list.push((name, table.clone()));
            TableId(list.len() - 1)
        })
    }

    pub fn sets(&mut self, name: String, sets: Vec<Region>) -> TableId {
        self.add(name, Table::Sets(sets))
    }
}
