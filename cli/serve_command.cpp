#include <atomic>
#include <csignal>
#include <iostream>
#include <memory>
#include <thread>

#include "cli/commands.h"
#include "cli/console.h"
#include "cli/game/game_call.h"
#include "platform/store/files.h"
#include "platform/table/shared_table.h"
#include "web/invitation.h"
#include "web/link.h"

namespace sleuth::cli {
namespace {

struct ServeCall {
  std::string port;
  std::string maps;
  bool home_network = false;
  std::string address;
};

std::atomic<bool> interrupted = false;

void interrupt(int /*signal*/) { interrupted = true; }

Result<std::string> addressFor(const ServeCall& call) {
  if (!call.home_network && call.address.empty()) return phone::kLoopback;
  const std::vector<phone::Interface> choices = phone::homeInterfaces(phone::systemInterfaces());
  if (choices.empty()) return failure(phone::noHomeNetwork());
  std::string known;
  for (const phone::Interface& each : choices) {
    if (call.address.empty() || call.address == addressOf(each)) return addressOf(each);
    known += (known.empty() ? "" : ", ") + addressOf(each);
  }
  return failure("cannot_listen.address",
                 "{0} is not this computer's address on a home network. Choose from: {1}.", call.address,
                 known);
}

void printInvitation(const phone::Link& link, const std::string& address) {
  printLine(link.url());
  if (address == phone::kLoopback) {
    say(message("serve.loopback", "Only this computer can open that. For a phone, add --home-network."));
  } else {
    // White on black, whatever the terminal's own colours are.
    for (const std::string& line : phone::qrCodeLines(link.url()))
      std::cout << "\x1b[97;40m" << line << "\x1b[0m\n";
    say(message("serve.scan", "Scan the code with the phone's camera. {0}", phone::notEncrypted()));
  }
  say(message("serve.stop", "Ctrl+C ends the link."));
}

void printAdvice(const phone::Link& link, const std::string& address) {
  say(message("phone.nobody", "No phone has connected yet."));
  for (const Message& line : phone::connectionAdvice(link.port())) say(line, 2);
  for (const phone::Interface& other : phone::homeInterfaces(phone::systemInterfaces())) {
    if (addressOf(other) == address) continue;
    say(message("serve.other_network", "This computer is also on {0}. Try --address {1}", other.name,
                addressOf(other)),
        2);
  }
}

Result<void> serve(const ServeCall& call) {
  constexpr int kHighestPort = 65535;
  constexpr std::chrono::milliseconds kGlanceTime(100);
  const Result<int> port = call.port.empty() ? 0 : wholeNumber(call.port, "--port", 0, kHighestPort);
  if (!port) return failure(port.error());
  const Result<std::string> address = addressFor(call);
  if (!address) return failure(address.error());
  SharedTable table({.maps = pathFromUtf8(call.maps)});
  const Referee referee = table.referee();
  if (!referee.library()) return failure(referee.library().error());

  std::atomic<bool> visited = false;
  const auto link =
      phone::Link::open(table, {.address = *address, .port = *port, .first_visit = [&] { visited = true; }});
  if (!link) return failure(link.error());
  std::signal(SIGINT, interrupt);
  std::signal(SIGTERM, interrupt);
  printInvitation(**link, *address);
  printWarningsOf(referee);

  const auto impatient_at = std::chrono::steady_clock::now() + phone::kPatience;
  for (bool may_advise = *address != phone::kLoopback; !interrupted;
       std::this_thread::sleep_for(kGlanceTime)) {
    if (!may_advise || visited || std::chrono::steady_clock::now() < impatient_at) continue;
    printAdvice(**link, *address);
    may_advise = false;
  }
  return {};
}

Command serveCommand() {
  const auto call = std::make_shared<ServeCall>();
  return {
      .name = "serve",
      .summary = "Use a phone as the camera, through a page in its browser",
      .details = R"(First prints the page's whole address. With --home-network it also shows a QR code
for a phone on the same Wi-Fi. The link is not encrypted. It runs until Ctrl+C.

Example:
  sleuth serve --home-network

Exit code: 0 ended by Ctrl+C, 2 a wrong call, or it cannot listen.)",
      .arguments = {{"--home-network", &call->home_network,
                     "Listen where a phone can reach it (default: this computer only)"},
                    {"--address", &call->address,
                     "As --home-network, on this one of the computer's addresses", "IP"},
                    {"--port", &call->port, "The port to listen on (default: any that is free)", "N"},
                    {"--maps", &call->maps,
                     "A folder of maps to find sheets among\n(default: the bundled maps and your own)",
                     "DIR"}},
      .run = [call] { return exitCodeOf(serve(*call)); },
  };
}

const Listing kServeListing(75, serveCommand);

}  // namespace
}  // namespace sleuth::cli
