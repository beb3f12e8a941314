//! Pins the search's behaviour. Any change to move ordering, pruning or the weights changes the node
//! count, so a refactoring must leave this test alone. After an intended change, copy the new
//! figures from `lab bench search`.

use engine::{
    benchmark,
    model::{Model, Network},
};
use rules::Moves;

#[test]
fn the_search_benchmark_gives_its_known_moves_and_node_count() {
    let results = benchmark(Model::built_in(Network::Large), 14);
    let moves: Moves = results.iter().map(|result| result.best).collect();
    let nodes: u64 = results.iter().map(|result| result.nodes).sum();
    assert_eq!((moves.to_string().as_str(), nodes), ("e7l11f6f9f8i8", 547_721));
}
