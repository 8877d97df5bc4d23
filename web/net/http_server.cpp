#include "web/net/http_server.h"

// The only file that includes Boost.Beast, which is slow to compile.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <limits>
#include <set>
#include <thread>

namespace sleuth::phone {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using boost::system::error_code;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;
// One type for every step, so that each of the library's operations is compiled once.
using Step = std::function<void(error_code, size_t)>;

constexpr size_t kBufferBytes = 65'536;
constexpr std::chrono::seconds kLingerTime(5);
constexpr std::chrono::milliseconds kRetryTime(100);

class Connection;

struct Shared {
  HttpRoutes routes;
  HttpLimits limits;
  std::set<Connection*> connections;
  size_t arriving_bytes = 0;
};

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  // In the order in which they give way to a new connection.
  enum class Phase : std::uint8_t { kIdle, kTransferring, kBeingServed };

  Connection(Tcp::socket socket, Shared& shared)
      : socket_(std::move(socket)), timer_(socket_.get_executor()), shared_(shared) {
    buffer_.reserve(kBufferBytes);
    shared_.connections.insert(this);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() {
    countArrived(0);
    shared_.connections.erase(this);
  }

  [[nodiscard]] std::pair<Phase, Clock::time_point> standing() const { return {phase_, last_heard_}; }

  void readHead() {
    phase_ = Phase::kIdle;
    parser_.emplace();
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // Until the route has named its own.
    allow(shared_.limits.max_silence);
    http::async_read_header(socket_, buffer_, *parser_, then(&Connection::onHead));
  }

  void close() {
    error_code ignored;
    ignored = socket_.close(ignored);
    timer_.cancel();
    shared_.connections.erase(this);
  }

 private:
  Step then(void (Connection::*next)(error_code)) {
    return [self = shared_from_this(), next](error_code error, size_t) { ((*self).*next)(error); };
  }

  // Aborts the step that is under way if it takes longer.
  void allow(Clock::duration time) {
    last_heard_ = Clock::now();
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](error_code error) {
      const auto self = weak.lock();
      if (error || !self || self->timer_.expiry() > Clock::now()) return;
      // A step that is between two reads has nothing to cancel yet.
      if (!self->socket_.cancel(error)) self->allow(kRetryTime);
    });
  }

  void countArrived(size_t bytes) {
    shared_.arriving_bytes = shared_.arriving_bytes - arrived_bytes_ + bytes;
    arrived_bytes_ = bytes;
  }

  void onHead(error_code error) {
    if (error) return;
    const auto& head = parser_->get();
    is_head_ = head.method() == http::verb::head;
    request_ = {std::string(head.method_string()), std::string(head.target()),
                std::string(head[http::field::accept_language])};
    phase_ = Phase::kTransferring;
    deadline_ = Clock::now() + shared_.limits.max_transfer_time;
    const tl::expected<size_t, HttpResponse> most_bytes = shared_.routes.admit(request_);
    if (!most_bytes) {
      send(most_bytes.error(), false);
    } else if (parser_->content_length().value_or(0) > *most_bytes) {
      refuse(Overload::kTooLarge);
    } else {
      parser_->body_limit(*most_bytes);
      parser_->eager(true);
      if (boost::beast::iequals(head[http::field::expect], "100-continue")) {
        constexpr std::string_view kContinue = "HTTP/1.1 100 Continue\r\n\r\n";
        asio::async_write(socket_, asio::buffer(kContinue), then(&Connection::readBody));
      } else {
        readBody({});
      }
    }
  }

  void readBody(error_code error) {
    countArrived(parser_->get().body().size());
    if (error == http::error::body_limit) {
      refuse(Overload::kTooLarge);
    } else if (error == asio::error::operation_aborted || Clock::now() > deadline_) {
      refuse(Overload::kTooSlow);
    } else if (error) {
      close();
    } else if (parser_->is_done()) {
      serve();
    } else if (shared_.arriving_bytes > shared_.limits.max_arriving_bytes) {
      refuse(Overload::kBusy);
    } else {
      allow(std::min<Clock::duration>(shared_.limits.max_silence, deadline_ - Clock::now()));
      http::async_read_some(socket_, buffer_, *parser_, then(&Connection::readBody));
    }
  }

  void serve() {
    phase_ = Phase::kBeingServed;
    timer_.expires_at(Clock::time_point::max());
    countArrived(0);
    request_.body = std::move(parser_->get().body());
    // The answer takes the connection out of every copy of the Reply, so that it ends on the server's thread.
    const auto held = std::make_shared<std::shared_ptr<Connection>>(shared_from_this());
    shared_.routes.serve(std::move(request_), [held, executor = socket_.get_executor(),
                                               keep = parser_->keep_alive()](HttpResponse response) {
      asio::post(executor, [self = std::move(*held), keep, answer = std::move(response)]() mutable {
        if (self) self->send(std::move(answer), keep);
      });
    });
  }

  void refuse(Overload why) { send(shared_.routes.refuse(request_, why), false); }

  void send(HttpResponse response, bool keep_alive) {
    phase_ = Phase::kTransferring;
    parser_.reset();
    countArrived(0);
    response_ = {};
    response_.result(response.status);
    if (!response.type.empty()) response_.set(http::field::content_type, response.type);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.keep_alive(keep_alive);
    response_.body() = std::move(response.body);
    response_.prepare_payload();
    if (is_head_) response_.body().clear();
    allow(shared_.limits.max_transfer_time);
    http::async_write(socket_, response_, then(&Connection::onSent));
  }

  void onSent(error_code error) {
    if (error) return;
    if (response_.keep_alive()) {
      readHead();
      return;
    }
    phase_ = Phase::kIdle;
    deadline_ = Clock::now() + kLingerTime;
    allow(kLingerTime);
    buffer_.clear();
    linger(socket_.shutdown(Tcp::socket::shutdown_send, error));
  }

  // Closing with bytes unread would reset the connection, and the client would lose the refusal.
  void linger(error_code error) {
    if (!error && Clock::now() < deadline_)
      socket_.async_read_some(buffer_.prepare(kBufferBytes), then(&Connection::linger));
  }

  Tcp::socket socket_;
  asio::steady_timer timer_;
  Shared& shared_;
  boost::beast::flat_buffer buffer_{kBufferBytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  HttpRequest request_;
  http::response<http::string_body> response_;
  Phase phase_ = Phase::kIdle;
  bool is_head_ = false;
  Clock::time_point last_heard_;
  Clock::time_point deadline_;
  size_t arrived_bytes_ = 0;
};

class BeastServer : public HttpServer {
 public:
  BeastServer(const Tcp::endpoint& endpoint, HttpRoutes routes, const HttpLimits& limits)
      : shared_{std::move(routes), limits} {
    acceptor_.open(endpoint.protocol());
#ifndef _WIN32  // There it would let two programs share the port.
    acceptor_.set_option(Tcp::acceptor::reuse_address(true));
#endif
    acceptor_.bind(endpoint);
    acceptor_.listen();
    port_ = acceptor_.local_endpoint().port();
    accept();
    thread_ = std::thread([this] { run(); });
  }
  ~BeastServer() override { BeastServer::stop(); }

  [[nodiscard]] int port() const override { return port_; }

  void stop() override {
    if (!thread_.joinable()) return;
    context_.stop();
    thread_.join();
    error_code ignored;
    ignored = acceptor_.close(ignored);
    while (!shared_.connections.empty()) (*shared_.connections.begin())->close();
  }

 private:
  void run() {
    while (!context_.stopped()) {
      try {
        context_.run();
      } catch (const std::exception&) {
        continue;  // Only the connection whose step threw is lost.
      }
    }
  }

  void accept() {
    acceptor_.async_accept([this](error_code error, Tcp::socket socket) {
      if (error) {
        pause_.expires_after(kRetryTime);
        pause_.async_wait([this](error_code) { accept(); });
        return;
      }
      accept();
      if (shared_.connections.size() >= shared_.limits.max_connections)
        (*std::ranges::min_element(shared_.connections, {}, &Connection::standing))->close();
      error = socket.set_option(Tcp::no_delay(true), error);
      std::make_shared<Connection>(std::move(socket), shared_)->readHead();
    });
  }

  Shared shared_;  // Outlives the connections, which the context owns.
  asio::io_context context_{1};
  Tcp::acceptor acceptor_{context_};
  asio::steady_timer pause_{context_};
  int port_ = 0;
  std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<HttpServer>> HttpServer::listen(const std::string& address, int port,
                                                       HttpRoutes routes, const HttpLimits& limits) {
  try {
    const Tcp::endpoint endpoint(asio::ip::make_address(address), static_cast<asio::ip::port_type>(port));
    return std::make_unique<BeastServer>(endpoint, std::move(routes), limits);
  } catch (const boost::system::system_error& error) {
    return failure("cannot_listen", "Sleuth cannot listen on port {0} of {1} ({2}). Try another port.", port,
                   address, error.code().message());
  }
}

}  // namespace sleuth::phone
