//! Checking request bodies against Discord's published API description, where it is at hand.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::Value;

const FILE: &str = "../shared/data/discord-openapi.json";

pub static SPEC: LazyLock<Option<Value>> = LazyLock::new(|| {
    let text = std::fs::read_to_string(format!("{}/{FILE}", env!("CARGO_MANIFEST_DIR")));
    if text.is_err() {
        // Written past the test runner's capture, which would hide it.
        let _ = writeln!(
            std::io::stderr(),
            "\nSKIPPED: the check of request bodies against {FILE}, which is missing"
        );
    }
    text.ok().map(|text| serde_json::from_str(&text).unwrap())
});

static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> = LazyLock::new(Mutex::default);

/// Gives what the description finds wrong with a request's body, or nothing if it is missing.
pub fn fault_in(method: &str, path: &str, body: &Value) -> Option<String> {
    let has_no_body = ["GET", "DELETE"].contains(&method) || path.contains("/roles/");
    let spec = SPEC.as_ref().filter(|_| !has_no_body)?;
    let routes = spec["paths"].as_object().unwrap().keys();
    let route =
        routes.filter(|route| matches(route, path)).min_by_key(|route| route.matches('{').count());
    let validator = validator(spec, route.unwrap(), &method.to_lowercase());
    validator.validate(&as_described(body)).err().map(|error| format!("{method} {path}: {error}"))
}

/// Discord's docs give permissions as a string, but its description lists only a number.
fn as_described(body: &Value) -> Value {
    let mut body = body.clone();
    let commands = body.as_array_mut().into_iter().flatten();
    commands
        .filter_map(|command| command.get_mut("default_member_permissions"))
        .for_each(to_number);
    let install = body.pointer_mut("/integration_types_config/0/oauth2_install_params/permissions");
    install.into_iter().for_each(to_number);
    default_ids_to_text(&mut body);
    // The docs give an application's description as text, and the description has it in an object.
    if body.get("icon").is_some() {
        body["description"] =
            serde_json::json!({ "default": body["description"].as_str().unwrap_or_default() });
    }
    body
}

/// Discord takes an id as a number too, which is how serenity writes a menu's defaults.
fn default_ids_to_text(part: &mut Value) {
    for picked in part.get_mut("default_values").and_then(Value::as_array_mut).into_iter().flatten()
    {
        picked["id"] = picked["id"].as_u64().unwrap().to_string().into();
    }
    match part {
        Value::Array(all) => all.iter_mut().for_each(default_ids_to_text),
        Value::Object(all) => all.values_mut().for_each(default_ids_to_text),
        _ => {}
    }
}

fn to_number(bits: &mut Value) {
    *bits = bits.as_str().map(|bits| bits.parse::<u64>().unwrap()).into();
}

fn matches(route: &str, path: &str) -> bool {
    let fits = |(wanted, part): (&str, &str)| wanted.starts_with('{') || wanted == part;
    route.split('/').count() == path.split('/').count()
        && route.split('/').zip(path.split('/')).all(fits)
}

fn validator(spec: &Value, route: &str, method: &str) -> Arc<Validator> {
    let mut validators = VALIDATORS.lock().unwrap();
    Arc::clone(validators.entry(format!("{method} {route}")).or_insert_with(|| {
        let mut schema = spec["paths"][route][method]["requestBody"]["content"]["application/json"]
            ["schema"]
            .clone();
        assert!(schema.is_object(), "{method} {route} takes no JSON");
        schema["components"] = spec["components"].clone();
        Arc::new(jsonschema::draft202012::new(&schema).unwrap())
    }))
}
