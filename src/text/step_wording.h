/* The sentences of a proof's steps. Each runs from what is seen to what follows. */
#ifndef TEXT_STEP_WORDING_H
#define TEXT_STEP_WORDING_H

#include "text/pointing.h"

/* The narrator's view may be later than the proof's, as long as ms_proof_follow allows it. The
 * step that completes a pattern names it. */
phrase explain_step(const narrator *n, const ms_proof *proof, int index);

#endif
