/* Each section of minesweeper.exe is padded to a page, so those that are only read share one.
 * This adds to the linker's own script. Thread-local data is addressed from its section's start,
 * and scripts/share_unwind_data.py needs .xdata at the end. */
SECTIONS
{
    .rdata BLOCK(__section_alignment__) :
    {
        KEEP(*(.tls$AAA)) KEEP(*(.tls)) KEEP(*(SORT(.tls$*)))
        KEEP(*(SORT(.CRT$*)))
        *(.rdata) *(SORT(.rdata$*))
        KEEP(*(.xdata*))
    }
}
INSERT AFTER .data;
