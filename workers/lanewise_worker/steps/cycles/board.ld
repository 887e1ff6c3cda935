/* The kernel and the harness on a Cortex-M4. memory.ld, generated from the runner's settings, names the regions. */
INCLUDE memory.ld
SECTIONS {
  .text : { KEEP(*(.vectors)) *(.text .text.* .rodata .rodata.*) } > CODE
  .data : ALIGN(64) { data_start = .; *(.data .data.*) data_end = .; } > RAM AT > CODE
  .bss (NOLOAD) : { *(.bss .bss.* COMMON) bss_end = .; } > RAM
  /DISCARD/ : { *(.ARM.exidx* .ARM.extab*) }
}
data_source = LOADADDR(.data);
stack_top = ORIGIN(RAM) + LENGTH(RAM);
