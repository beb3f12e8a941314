//! What is particular to the browser and the address that the page runs in.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BrowserInfo {
    /// The page's address without its route.
    pub address: String,
    /// The same, unless that would be of no use to someone elsewhere.
    pub public_address: Option<String>,
    /// WeChat's own browser, which drops downloads without a word.
    pub drops_downloads: bool,
    /// On iOS, a page that is added to the home screen starts with empty storage.
    pub installs_empty: bool,
    pub reads_chinese: bool,
    /// How many threads can run at once; 0 if the browser does not say.
    pub cores: u32,
}

impl BrowserInfo {
    /// From the browser's `location`, `userAgent`, `maxTouchPoints`, `languages` and
    /// `hardwareConcurrency`.
    pub fn new(
        host: &str,
        address: String,
        agent: &str,
        touches: i32,
        languages: &[String],
        cores: u32,
    ) -> Self {
        // An iPad calls itself a Mac, but no Mac has a touch screen.
        let is_ipad = agent.contains("Macintosh") && touches > 1;
        Self {
            public_address: (!is_local_host(host)).then(|| address.clone()),
            address,
            drops_downloads: agent.contains("MicroMessenger"),
            installs_empty: is_ipad || agent.contains("iPhone") || agent.contains("iPad"),
            reads_chinese: languages.iter().any(|it| it.starts_with("zh") || it.starts_with("yue")),
            cores,
        }
    }
}

fn is_local_host(host: &str) -> bool {
    if let Some(address) = host.strip_prefix('[') {
        return ["::1]", "fc", "fd", "fe80"].iter().any(|start| address.starts_with(start));
    }
    let numbers: Option<Vec<u8>> = host.split('.').map(|part| part.parse().ok()).collect();
    match numbers.as_deref() {
        Some(
            [0 | 10 | 127, ..]
            | [192, 168, ..]
            | [169, 254, ..]
            | [172, 16..=31, ..]
            | [100, 64..=127, ..],
        ) => true,
        _ => host.rsplit_once('.').is_none_or(|(_, last)| {
            ["localhost", "local", "lan", "home", "internal"].contains(&last)
        }),
    }
}
