export class NurikaveError extends Error {
  name = "NurikaveError";
}

export class InputError extends NurikaveError {
  name = "InputError";
}

export class OutOfTimeError extends NurikaveError {
  name = "OutOfTimeError";
}
