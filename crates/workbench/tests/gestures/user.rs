//! A user at a workbench, with a clock that moves only when told to.

use std::time::Duration;

use lifeloom_workbench::protocol::{
    Area, Arrival, Cell, Command, Decimal, Event, FileIntent, Notice, ObjectCount, Preset,
    RuleInfo, SavedBoard, Source, Status, Tool, View,
};
use lifeloom_workbench::storage::{Reply, Request};
use lifeloom_workbench::{Settings, Workbench};

use crate::store::{MemoryStore, SharedContents};

pub const GLIDER: &[u8] = b"bo$2bo$3o!";
pub const R_PENTOMINO: &[u8] = b"b2o$2o$bo!";
/// A rule file: a spark (2) runs along a fuse (1), and leaves ash (3).
pub const SPARK_RULE: &str = include_str!("../fixtures/Spark.rule");
pub const FUSE: &str = "x = 5, y = 1, rule = Spark\nB4A!\n";

pub struct User {
    pub workbench: Workbench,
    pub store: SharedContents,
    /// The id of the board that was last opened.
    pub board: String,
    tab: u64,
    now: Duration,
}

impl User {
    pub fn with(settings: Settings, preset: Preset) -> Self {
        let mut user = Self {
            workbench: Workbench::new(settings),
            store: SharedContents::default(),
            board: String::new(),
            tab: 0,
            now: Duration::ZERO,
        };
        user.open(preset);
        user
    }

    /// A new tab, with no board open, beside this one.
    pub fn another_tab(&self) -> Self {
        let tab = self.tab + 1;
        Self {
            workbench: Workbench::new(Settings::new(tab << 32, 256 << 20)),
            store: self.store.clone(),
            board: String::new(),
            tab,
            now: Duration::ZERO,
        }
    }

    /// A new tab, after this one has been closed.
    pub fn come_back(self) -> Self {
        self.run_request(Request::Lock { boards: Vec::new() });
        self.another_tab()
    }

    pub fn at(preset: Preset) -> Self {
        Self::with(Settings::new(1, 256 << 20), preset)
    }

    pub fn at_table(columns: u32, rows: u32) -> Self {
        let mut user = Self::at(Preset::Table);
        user.grow(columns, rows);
        user
    }

    pub fn at_empty_plane() -> Self {
        let mut user = Self::at(Preset::Plane);
        user.send(Command::Clear);
        user
    }

    pub fn with_file(file: &[u8]) -> Self {
        let mut user = Self::at(Preset::Plane);
        assert!(matches!(user.import(file)[..], [Event::Opened { .. }]));
        user
    }

    pub fn open(&mut self, preset: Preset) -> Vec<Event> {
        self.act(open(Source::Preset { preset }))
    }

    /// Sends a command, and lets the storage answer all that it leads to.
    pub fn act(&mut self, command: Command) -> Vec<Event> {
        let events = self.workbench.handle(command);
        self.follow_up(events)
    }

    pub fn import(&mut self, file: &[u8]) -> Vec<Event> {
        let events = self.workbench.import(file);
        self.follow_up(events)
    }

    fn follow_up(&mut self, mut events: Vec<Event>) -> Vec<Event> {
        events.extend(self.serve_storage());
        for event in &events {
            if let Event::Opened { board, .. } = event {
                self.board.clone_from(&board.id);
            }
        }
        events
    }

    #[track_caller]
    pub fn my_boards(&mut self) -> Vec<SavedBoard> {
        match &self.act(Command::ListBoards)[..] {
            [Event::Boards { boards }] => boards.clone(),
            events => panic!("expected a list, got {events:?}"),
        }
    }

    /// The population of each of those boards, the latest first.
    #[track_caller]
    pub fn saved_populations(&mut self) -> Vec<u64> {
        let population = |board: SavedBoard| board.population.0.try_into().unwrap();
        self.my_boards().into_iter().map(population).collect()
    }

    /// The board on show as a later launch would find it. This user's store is left alone.
    #[track_caller]
    pub fn reopened(&self) -> Self {
        let mut later = self.another_tab();
        later.store = SharedContents::default();
        later.store.borrow_mut().files = self.store.borrow().files.clone();
        let board = self.board.clone();
        let events = later.act(open(Source::Saved { board }));
        assert!(matches!(events[..], [Event::Opened { .. }]), "{events:?}");
        later.finish_work();
        later
    }

    pub fn paste(&mut self, text: &str) -> Vec<Event> {
        self.send(Command::NextFile {
            intent: FileIntent::Paste,
            name: None,
        });
        self.import(text.as_bytes())
    }

    /// Gives a file that has a name, as a drop does.
    pub fn give(&mut self, intent: FileIntent, name: &str, text: &str) -> Vec<Event> {
        let name = Some(name.into());
        self.send(Command::NextFile { intent, name });
        self.import(text.as_bytes())
    }

    /// Checks that the board is [`FUSE`] under its rule. The cells are from bgolly.
    #[track_caller]
    pub fn expect_fuse_to_burn(&mut self) {
        self.go_to("2");
        self.expect(&["332OO"]);
        assert_eq!(self.status().rule.state_names[1], "fuse");
    }

    /// The text that a copy or a cut gives.
    #[track_caller]
    pub fn copy(&mut self, command: Command) -> String {
        match &self.act(command)[..] {
            [Event::Copied { text: Some(text) }] => text.clone(),
            events => panic!("expected a text, got {events:?}"),
        }
    }

    pub fn select(&mut self, x: i64, y: i64, width: i64, height: i64) {
        self.send(Command::Select {
            area: Some(area(x, y, width, height)),
        });
    }

    pub fn grow(&mut self, columns: u32, rows: u32) {
        self.send(Command::Grow { columns, rows });
    }

    pub fn run_request(&self, request: Request) -> Option<Reply> {
        let (contents, tab) = (&mut *self.store.borrow_mut(), self.tab);
        request.run(&mut MemoryStore { contents, tab })
    }

    /// Each batch of replies comes back in reverse order, which a workbench must not mind.
    fn serve_storage(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        loop {
            let (requests, notices) = self.workbench.storage_requests(self.now);
            events.extend(notices);
            if requests.is_empty() {
                return events;
            }
            let replies =
                Vec::from_iter(requests.into_iter().filter_map(|it| self.run_request(it)));
            for reply in replies.into_iter().rev() {
                events.extend(self.workbench.storage_reply(reply));
            }
        }
    }

    /// Sends a command that must bring no event, but for those that Clear and Random bring anyway.
    #[track_caller]
    pub fn send(&mut self, command: Command) {
        let mut events = self.act(command);
        events.retain(|event| match event {
            Event::Opened { arrival, .. } => *arrival != Arrival::InPlace,
            _ => *event != Event::Cleared,
        });
        assert_eq!(events, []);
    }

    /// Sends a command that must be refused.
    #[track_caller]
    pub fn refusal(&mut self, command: Command) -> Notice {
        match &self.act(command)[..] {
            [Event::Notice { notice }] => notice.clone(),
            events => panic!("expected one notice, got {events:?}"),
        }
    }

    /// Changes to a rule that must be accepted without a question.
    #[track_caller]
    pub fn set_rule(&mut self, rule: &str) -> RuleInfo {
        self.rule_changed(set_rule(rule))
    }

    /// Changes the rule, and agrees to lose cells.
    #[track_caller]
    pub fn insist_on_rule(&mut self, rule: &str) -> RuleInfo {
        self.rule_changed(Command::SetRule {
            rule: rule.into(),
            drop_cells: true,
        })
    }

    #[track_caller]
    fn rule_changed(&mut self, command: Command) -> RuleInfo {
        match &self.act(command)[..] {
            [Event::RuleChanged { rule }] => rule.clone(),
            events => panic!("expected a new rule, got {events:?}"),
        }
    }

    /// Presses on the first cell and drags through the rest, without letting go.
    pub fn hold(&mut self, path: &[(i64, i64)]) {
        self.hold_tool(Tool::Draw, None, path);
    }

    pub fn hold_tool(&mut self, tool: Tool, state: Option<u8>, path: &[(i64, i64)]) {
        let cell = Cell::new(path[0].0, path[0].1);
        self.send(Command::Press { cell, tool, state });
        for &(x, y) in &path[1..] {
            self.drag(x, y);
        }
    }

    pub fn drag(&mut self, x: i64, y: i64) {
        let cell = Cell::new(x, y);
        self.send(Command::Drag { cell });
    }

    pub fn stroke(&mut self, path: &[(i64, i64)]) {
        self.use_tool(Tool::Draw, None, path);
    }

    pub fn use_tool(&mut self, tool: Tool, state: Option<u8>, path: &[(i64, i64)]) {
        self.hold_tool(tool, state, path);
        self.send(Command::Release);
    }

    /// Lets time pass, a millisecond at a time, with an engine that always keeps up.
    pub fn wait(&mut self, milliseconds: u32) {
        self.finish_work();
        for _ in 0..milliseconds {
            self.now += Duration::from_millis(1);
            self.finish_work();
        }
    }

    /// Lets a millisecond pass, with one step of work for the board and, if there is time, for background jobs.
    pub fn tick(&mut self, has_time_for_jobs: bool) -> Vec<Event> {
        self.now += Duration::from_millis(1);
        let mut events = self.workbench.work(self.now, 40_000);
        if has_time_for_jobs {
            events.extend(self.workbench.run_job(self.now, 16_000));
        }
        events
    }

    pub fn finish_jobs(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.workbench.has_jobs() {
            events.extend(self.workbench.run_job(self.now, 1 << 16));
        }
        events
    }

    pub fn is_moving(&self) -> bool {
        self.workbench.time_until_work(self.now).is_some()
    }

    pub fn go_to(&mut self, generation: &str) {
        self.send(go_to(generation));
        self.finish_work();
    }

    fn finish_work(&mut self) {
        while self.workbench.time_until_work(self.now) == Some(Duration::ZERO) {
            assert_eq!(self.workbench.work(self.now, 1 << 20), []);
        }
        assert_eq!(self.serve_storage(), []);
    }

    pub fn status(&mut self) -> Status {
        self.workbench
            .frame(Some(&view(Cell::new(0, 0), 1, 1)))
            .unwrap()
            .status
    }

    pub fn generation(&mut self) -> String {
        self.status().generation.0.to_string()
    }

    pub fn population(&mut self) -> u64 {
        self.status().population.0.try_into().unwrap()
    }

    /// The states in a rectangle whose corner is (0, 0).
    pub fn pixels(&mut self, width: u32, height: u32) -> Vec<u8> {
        let view = view(Cell::new(0, 0), width, height);
        self.workbench.frame(Some(&view)).unwrap().pixels
    }

    pub fn grid_size(&mut self) -> (u32, u32) {
        let view = self.workbench.frame(None).unwrap().status.view;
        (view.width, view.height)
    }

    /// Checks the cells from (0, 0) against rows of `.`, `O` and higher states, and that there are no others.
    #[track_caller]
    pub fn expect(&mut self, rows: &[&str]) {
        self.expect_at(Cell::new(0, 0), rows);
    }

    #[track_caller]
    pub fn expect_at(&mut self, corner: Cell, rows: &[&str]) {
        let width = rows[0].len();
        let view = view(corner, width as u32, rows.len() as u32);
        let pixels = self.workbench.frame(Some(&view)).unwrap().pixels;
        let draw = |row: &[u8]| {
            row.iter()
                .map(|&state| char::from(b".O23456"[usize::from(state)]))
                .collect()
        };
        assert_eq!(
            pixels.chunks(width).map(draw).collect::<Vec<String>>(),
            rows
        );
        assert_eq!(
            self.population(),
            rows.concat().replace('.', "").len() as u64
        );
    }
}

pub fn open(source: Source) -> Command {
    Command::Open {
        source,
        resume: None,
        paused: false,
    }
}

pub fn rename(board: &str, name: &str) -> Command {
    Command::RenameBoard {
        board: board.into(),
        name: name.into(),
    }
}

pub fn notices(events: &[Event]) -> Vec<Notice> {
    let notice = |event: &Event| match event {
        Event::Notice { notice } => Some(notice.clone()),
        _ => None,
    };
    events.iter().filter_map(notice).collect()
}

pub fn go_to(generation: &str) -> Command {
    let generation = generation.into();
    Command::GoTo { generation }
}

pub fn press(cell: Cell) -> Command {
    Command::Press {
        cell,
        tool: Tool::Draw,
        state: None,
    }
}

pub fn area(x: i64, y: i64, width: i64, height: i64) -> Area {
    Area {
        corner: Cell::new(x, y),
        width: Decimal(width.into()),
        height: Decimal(height.into()),
    }
}

/// As in "8 block, 6 glider".
pub fn counts(objects: &[ObjectCount]) -> String {
    let words = objects.iter().map(
        |ObjectCount {
             object_type, count, ..
         }| {
            let name = (object_type.name.as_ref()).map_or(&object_type.apgcode, |name| &name.en);
            format!("{} {name}", count.0)
        },
    );
    Vec::from_iter(words).join(", ")
}

pub fn set_rule(rule: &str) -> Command {
    Command::SetRule {
        rule: rule.into(),
        drop_cells: false,
    }
}

pub fn view(corner: Cell, width: u32, height: u32) -> View {
    View {
        corner,
        width,
        height,
        scale_log2: 0,
    }
}
