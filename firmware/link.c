#include "link.h"

#include "clock.h"
#include "reports.h"
#include "sensor.h"
#include "steady.h"
#include "wire.h"

#define HELLO_INTERVAL MILLISECONDS(100)
#define HOST_SILENCE MILLISECONDS(500)

static uint16_t session = NO_SESSION;
static enum sampling sampling;
static bool host_present, hello_due = true, pong_due;
static uint32_t heard_at, greeted_at;
static struct pong pong;

static void start(const struct start *request)
{
    if (request->session != session)
        reports_restart();
    session = request->session;
    sampling = request->sampling;
    steady_disturb();
}

static bool obey(const struct message *message, uint8_t size)
{
    if (message->letter == ACK && size == MESSAGE_SIZE(ack)) {
        if (message->ack.session == session)
            reports_acknowledge(message->ack.expected);
    } else if (message->letter == PING && size == MESSAGE_SIZE(ping)) {
        pong.token = message->ping.token;
        pong.received_ticks = clock_now;
        pong_due = true;
    } else if (message->letter == START && size == MESSAGE_SIZE(start)) {
        start(&message->start);
    } else {
        return false;
    }
    return true;
}

void link_listen(void)
{
    uint8_t size = wire_receive();
    if (size && obey(&wire_incoming, size)) {
        heard_at = clock_now;
        host_present = session != NO_SESSION;
    }
}

static void send_pong(void)
{
    pong_due = false;
    pong.sent_ticks = clock_now;
    wire_outgoing.pong = pong;
    wire_send(PONG, MESSAGE_SIZE(pong));
}

static void call_for_host(void)
{
    if (!hello_due && clock_since(greeted_at) < HELLO_INTERVAL)
        return;
    hello_due = false;
    greeted_at = clock_now;
    wire_outgoing.hello = (struct hello){PROTOCOL_VERSION, FIRMWARE_VERSION, session, clock_now};
    wire_send(HELLO, MESSAGE_SIZE(hello));
}

static void offer_samples(void)
{
    const struct samples *batch = sensor_take_batch();
    enum letter letter = SAMPLES;
    if (batch && sampling == THINNED_AT_REST && steady_at_rest()) {
        batch = steady_thinned();
        letter = THINNED;
    }
    if (batch) {
        wire_outgoing.samples = *batch;
        wire_send(letter, MESSAGE_SIZE(samples));
    }
}

void link_speak(void)
{
    if (!wire_is_free())
        return;
    if (host_present && clock_since(heard_at) >= HOST_SILENCE) {
        host_present = false;
        hello_due = true;
        reports_rewind();
    }
    if (host_present && reports_take_due(&wire_outgoing.report)) {
        wire_outgoing.report.session = session;
        wire_send(REPORT, MESSAGE_SIZE(report));
    } else if (pong_due) {
        send_pong();
    } else if (!host_present) {
        call_for_host();
    } else if (sampling != NO_READINGS) {
        offer_samples();
    }
}
