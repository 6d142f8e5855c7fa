/* An ATmega328P in simavr, with buttons and a serial line. tests/support/chip.py drives it. */
#include <simavr/avr_adc.h>
#include <simavr/avr_ioport.h>
#include <simavr/avr_uart.h>
#include <simavr/sim_avr.h>
#include <stdlib.h>
#include <string.h>

#define FREQUENCY 16000000
#define SUPPLY_MILLIVOLTS 5000
#define BITS_PER_BYTE 10
/* Two bytes of buffer and the shift register. simavr's own queue would forgive a slow reader. */
#define RECEIVER_DEPTH 3
#define OUTPUT_CAPACITY 4096
#define PINB_ADDRESS 0x23

struct chip {
    /* Python reads these fields directly. */
    uint64_t cycle;
    uint64_t overruns;
    uint64_t longest_look_gap;
    uint64_t output_count;
    uint64_t output_cycles[OUTPUT_CAPACITY];
    uint8_t output[OUTPUT_CAPACITY];

    avr_t *avr;
    avr_uart_t *uart;
    uint64_t looked_at;
    avr_io_read_t read_port_b;
    uint8_t closed;
};

static struct chip *chip_of(avr_t *avr)
{
    return avr->custom.data;
}

static void stay_quiet(avr_t *avr, const int level, const char *format, va_list arguments)
{
    (void)avr, (void)level, (void)format, (void)arguments;
}

uint32_t chip_cycles_per_byte(struct chip *chip)
{
    avr_t *avr = chip->avr;
    uint32_t divisor = avr_regbit_get(avr, chip->uart->ubrrh) << 8;
    divisor += avr_regbit_get(avr, chip->uart->ubrrl) + 1;
    return BITS_PER_BYTE * divisor * (avr_regbit_get(avr, chip->uart->u2x) ? 8 : 16);
}

static void on_output(avr_irq_t *irq, uint32_t byte, void *context)
{
    struct chip *chip = context;
    (void)irq;
    /* simavr counts a parity bit that 8N1 does not have. */
    chip->uart->cycles_per_byte = chip_cycles_per_byte(chip);
    if (chip->output_count == OUTPUT_CAPACITY)
        abort();
    chip->output_cycles[chip->output_count] = chip->avr->cycle + chip->uart->cycles_per_byte;
    chip->output[chip->output_count++] = byte;
}

static uint8_t on_look(avr_t *avr, avr_io_addr_t address, void *port)
{
    struct chip *chip = chip_of(avr);
    if (avr->sreg[S_I]) {
        if (chip->looked_at && avr->cycle - chip->looked_at > chip->longest_look_gap)
            chip->longest_look_gap = avr->cycle - chip->looked_at;
        chip->looked_at = avr->cycle;
    }
    return chip->read_port_b(avr, address, port);
}

static avr_irq_t *irq_of(struct chip *chip, uint32_t device, int index)
{
    return avr_io_getirq(chip->avr, device, index);
}

void chip_set_seats(struct chip *chip, uint8_t closed);

/* simavr clears the pins' levels, and would ignore being told the same ones again. Optiboot
 * leaves by a watchdog reset, so this cannot wait for chip_reset. */
static void on_reset(avr_t *avr)
{
    struct chip *chip = chip_of(avr);
    uint8_t closed = chip->closed;
    chip_set_seats(chip, ~closed);
    chip_set_seats(chip, closed);
}

struct chip *chip_new(void)
{
    struct chip *chip = calloc(1, sizeof *chip);
    avr_global_logger_set(stay_quiet);
    avr_t *avr = chip->avr = avr_make_mcu_by_name("atmega328p");
    avr_init(avr);
    avr->custom.data = chip;
    avr->reset = on_reset;
    avr->frequency = FREQUENCY;
    avr->vcc = avr->avcc = avr->aref = SUPPLY_MILLIVOLTS;
    for (avr_io_t *io = avr->io_port; io; io = io->next)
        if (strcmp(io->kind, "uart") == 0)
            chip->uart = (avr_uart_t *)io;
    /* By default, polling the UART makes simavr sleep. */
    chip->uart->flags = 0;
    avr_irq_t *output = irq_of(chip, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT);
    avr_irq_register_notify(output, on_output, chip);
    chip->read_port_b = avr->io[AVR_DATA_TO_IO(PINB_ADDRESS)].r.c;
    avr->io[AVR_DATA_TO_IO(PINB_ADDRESS)].r.c = on_look;
    return chip;
}

void chip_free(struct chip *chip)
{
    avr_terminate(chip->avr);
    free(chip->avr);
    free(chip);
}

uint8_t *chip_flash(struct chip *chip)
{
    return chip->avr->flash;
}

/* As the reset pin does. `start` is 0, or the address of a bootloader. */
void chip_reset(struct chip *chip, uint32_t start)
{
    avr_t *avr = chip->avr;
    avr->reset_pc = start;
    avr_reset(avr);
    avr->cycle = chip->cycle;
    avr_regbit_set(avr, avr->reset_flags.extrf);
    chip->looked_at = 0;
}

static void set_port(struct chip *chip, char port, uint8_t wired, uint8_t closed)
{
    /* Declared as external, or a write to the pull-ups would lift a held button. */
    avr_ioport_external_t external = {.name = port, .mask = wired & closed, .value = 0};
    avr_ioctl(chip->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(port), &external);
    for (int pin = 0; pin < 8; pin++)
        if (wired >> pin & 1)
            avr_raise_irq(irq_of(chip, AVR_IOCTL_IOPORT_GETIRQ(port), pin), !(closed >> pin & 1));
}

/* Bit 0 is seat 1. Seats 1-8 are the Arduino's D2-D9. */
void chip_set_seats(struct chip *chip, uint8_t closed)
{
    chip->closed = closed;
    set_port(chip, 'D', 0xFC, closed << 2);
    set_port(chip, 'B', 0x03, closed >> 6);
}

void chip_set_sensor(struct chip *chip, uint32_t millivolts)
{
    avr_raise_irq(irq_of(chip, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0), millivolts);
}

/* The byte's start bit begins now. */
void chip_receive(struct chip *chip, uint8_t byte)
{
    uart_fifo_t *queue = &chip->uart->input;
    chip->uart->cycles_per_byte = chip_cycles_per_byte(chip);
    if (((queue->write - queue->read) & (uart_fifo_fifo_size - 1)) >= RECEIVER_DEPTH)
        chip->overruns++;
    else
        avr_raise_irq(irq_of(chip, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), byte);
}

static avr_cycle_count_t on_goal(avr_t *avr, avr_cycle_count_t when, void *context)
{
    (void)avr, (void)when, (void)context;
    return 0;
}

/* Stops at the first instruction boundary from `cycle` on. False if the program has crashed. */
int chip_run_until(struct chip *chip, uint64_t cycle)
{
    avr_t *avr = chip->avr;
    /* simavr runs much faster if it may go on until its next timer, so the goal is one. */
    avr->run_cycle_limit = FREQUENCY;
    avr_cycle_timer_register(avr, cycle - avr->cycle, on_goal, NULL);
    while (avr->cycle < cycle && avr->state == cpu_Running)
        avr->run(avr);
    chip->cycle = avr->cycle;
    return avr->state == cpu_Running;
}

/* Lets time pass with the program held in reset. */
void chip_idle_until(struct chip *chip, uint64_t cycle)
{
    chip->cycle = chip->avr->cycle = cycle;
}
