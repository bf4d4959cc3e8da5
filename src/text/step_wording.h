/* The sentences of a proof's steps. Each runs from what is seen to what follows. */
#ifndef TEXT_STEP_WORDING_H
#define TEXT_STEP_WORDING_H

#include "text/pointing.h"

/* A step about two numbers has several thoughts, which a screen tells one at a time: what the first
 * number allows, what follows for the second, and what follows from that. Any other step has one.
 */
int explain_thought_count(const ms_proof *proof, int index);

/* The first of a step's thoughts that speaks of the cells with this role. */
int explain_thought_of(const ms_proof *proof, int index, ms_role role);

/* The narrator's view may be later than the proof's, as long as ms_proof_follow allows it. */
phrase explain_thought(const narrator *n, const ms_proof *proof, int index, int thought);

/* The sentence that names the pattern, if the step completes one. */
phrase explain_naming(const narrator *n, const ms_proof *proof, int index);

/* All its thoughts, and then that. */
phrase explain_step(const narrator *n, const ms_proof *proof, int index);

#endif
