//! The networks that come with the engine.

use betza_engine::Network;

use crate::variant;

#[test]
fn each_is_small_and_used_for_its_variant() {
    let files = std::fs::read_dir("../betza-engine/networks").unwrap().map(|it| it.unwrap().path());
    let networks = Vec::from_iter(files.filter(|it| it.extension().is_some_and(|it| it == "net")));
    assert_eq!(networks.len(), 12);
    for path in networks {
        let engine = variant(path.file_stem().unwrap().to_str().unwrap()).engine();
        assert_eq!(engine.network(), Some(Network::read(&path).unwrap()), "{path:?}");
        assert!(path.metadata().unwrap().len() <= 400_000);
    }
    assert_eq!(variant("kingofthehill").engine().network(), None);
}
