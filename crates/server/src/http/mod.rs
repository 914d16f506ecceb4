//! The HTTP routes and WebSockets.

mod app;
mod classes;
mod codes;
mod decks;
mod error;
mod listen;
mod metrics;
mod pages;
mod print;
mod request;
mod rooms;
mod socket;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{any, get, post};
use axum::{Json, Router, middleware};
use guesswork_room::wire::Address;
use tokio::net::TcpListener;

use crate::cluster::peer;
pub(crate) use app::App;
pub(crate) use listen::bind;

/// Never returns.
pub(crate) async fn serve(listener: TcpListener, app: &Arc<App>) {
    listen::accept(listener, routes(app.clone()), app).await;
}

fn routes(app: Arc<App>) -> Router {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics::show))
        .route(peer::ROUTE, get(socket::from_node))
        .route("/api/addresses", get(addresses))
        .route("/api/print/{game}", get(print::download))
        .route("/api/rooms", post(rooms::create))
        .route("/api/rooms/{code}", get(rooms::find))
        .route("/api/rooms/{code}/status", get(rooms::status))
        .route("/api/rooms/{code}/record", get(rooms::record))
        .route("/api/rooms/{code}/socket", get(socket::to_room))
        .route("/api/classes", post(classes::create))
        .route("/api/classes/{code}", get(classes::find))
        .route("/api/classes/{code}/again", post(classes::again))
        .route("/api/classes/{code}/report", get(classes::report))
        .route("/api/classes/{code}/socket", get(socket::to_class))
        .merge(decks::routes())
        .route("/api/{*unknown}", any(StatusCode::NOT_FOUND))
        .fallback(get(pages::file))
        .with_state(app.clone());
    // The outer router only lets the path be rewritten before the inner one reads it.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn(error::as_refusal))
        .layer(middleware::from_fn_with_state(app, pages::strip_prefix))
        .layer(middleware::map_response(pages::add_security_headers))
}

async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match app.has_database() {
        true => (StatusCode::OK, "ok\n"),
        false => (StatusCode::SERVICE_UNAVAILABLE, "the database is away\n"),
    }
}

async fn addresses(State(app): State<Arc<App>>) -> Json<Vec<Address>> {
    Json(app.addresses.for_players())
}
