//! The tables of one variant. Equal tables are kept once.

use std::collections::HashMap;

use crate::work::Work;
use betza_runtime::__private::plan::{Table, TableId};
use betza_runtime::__private::{Grid, Mask};
use betza_runtime::Region;

pub struct Tables {
    board: Grid,
    /// Each with the name of its first use.
    pub list: Vec<(String, Table)>,
    known: HashMap<Table, TableId>,
}

impl Tables {
    pub fn new(board: Grid) -> Tables {
        Tables { board, list: Vec::new(), known: HashMap::new() }
    }

    pub fn masks(&self, sets: &[Region]) -> Vec<Mask> {
        sets.iter().map(|&set| self.board.mask(set)).collect()
    }

    pub fn add(&mut self, name: String, table: Table) -> TableId {
        // The cost is that of its memory, which is more than that of its time.
        Work::spend(200 * self.board.size());
        let list = &mut self.list;
        *self.known.entry(table).or_insert_with_key(|table| {
            list.push((name, table.clone()));
            TableId(list.len() - 1)
        })
    }

    pub fn sets(&mut self, name: String, sets: Vec<Region>) -> TableId {
        self.add(name, Table::Sets(self.masks(&sets)))
    }
}
