//! Converts the worker's messages between JSON and their binary form, so that the browser tests
//! can talk to a worker without knowing that form.

use anyhow::{Context, Result};
use protocol::{Answer, Question, Reply, Request};

#[derive(clap::Subcommand)]
pub enum MessageCommand {
    /// Print a request's bytes as a JSON array.
    Encode {
        /// The request as JSON, such as {"id":1,"question":{"Benchmark":8}}.
        request: String,
    },
    /// Print a reply as JSON.
    Decode {
        /// The reply's bytes as a JSON array.
        reply: String,
    },
}

impl MessageCommand {
    pub fn run(&self) -> Result<()> {
        let output = match self {
            Self::Encode { request } => encode(request)?,
            Self::Decode { reply } => decode(reply)?,
        };
        println!("{output}");
        Ok(())
    }
}

fn encode(json: &str) -> Result<String> {
    let request: Request<Question> = serde_json::from_str(json).context("not a request")?;
    Ok(serde_json::to_string(&protocol::encode(&request))?)
}

fn decode(json: &str) -> Result<String> {
    let bytes: Vec<u8> = serde_json::from_str(json).context("not an array of bytes")?;
    let reply: Reply<Answer> = protocol::decode(&bytes).context("not a reply")?;
    Ok(serde_json::to_string(&reply)?)
}

#[cfg(test)]
mod tests {
    use coach::Coach;
    use serde_json::{Value, json};

    use super::*;

    /// Does what the worker does with the request's bytes.
    fn ask(question: Value) -> Value {
        let request = encode(&json!({"id": 7, "question": question}).to_string()).unwrap();
        let bytes: Vec<u8> = serde_json::from_str(&request).unwrap();
        let Request { id, question } = protocol::decode(&bytes).unwrap();
        let answer = Coach::default().answer(&question, &|| 0, &|_| {});
        let reply = json!(protocol::encode(&Reply::last(id, answer)));
        serde_json::from_str(&decode(&reply.to_string()).unwrap()).unwrap()
    }

    #[test]
    fn the_questions_of_the_browser_tests_get_answers_with_the_fields_that_they_read() {
        let reply = ask(json!({"Benchmark": 2}));
        assert_eq!((&reply["id"], &reply["is_last"]), (&json!(7), &json!(true)));
        let benchmark = &reply["answer"]["Benchmark"];
        assert!(benchmark["moves"].is_string() && benchmark["nodes"].as_u64() > Some(0));

        let game = json!({"rule": "freestyle", "moves": "h8i9j6"});
        let reply = ask(json!({"Analyse": {"game": game, "lines": 3, "nodes": 3000}}));
        assert_eq!(reply["answer"]["Analysis"]["lines"].as_array().map(Vec::len), Some(3));
    }

    #[test]
    fn other_input_is_refused() {
        assert!(encode(r#"{"id":1,"question":"Resign"}"#).is_err());
        assert!(decode("[1]").is_err() && decode("[256]").is_err());
    }
}
